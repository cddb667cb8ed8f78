sources = files('board.c', 'conventions.c', 'level.c', 'level-set.c', 'reading.c', 'settings.c')
uses = [libs['graph'], libs['table']]
sources += files('design.c', 'draft.c', 'edit.c', 'level-file.c')
