sources = files('board.c', 'conventions.c', 'level.c', 'level-set.c')
uses = [libs['table']]
