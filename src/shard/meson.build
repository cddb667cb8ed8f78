sources = files('json-table.c', 'part.c', 'parts.c', 'shard.c')
uses = [libs['table']]
