cli_sources += files('commands.c', 'edit.c', 'exhaust.c', 'generate.c', 'merge.c')
