sources = files('board.c', 'conventions.c', 'level.c', 'level-set.c', 'network-facts.c', 'network.c', 'reading.c', 'reading-network.c', 'settings.c')
uses = [libs['graph'], libs['table']]
sources += files('design.c', 'draft.c', 'edit.c', 'level-file.c')
