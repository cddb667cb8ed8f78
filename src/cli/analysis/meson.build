cli_sources += files('commands.c', 'routes.c', 'simulate.c', 'statistics.c')
