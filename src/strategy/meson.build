sources = files('gaps.c', 'linkage.c', 'paths.c', 'strategies.c', 'tables.c', 'words.c')
uses = [libs['region']]
