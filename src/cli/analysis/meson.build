cli_sources += files('commands.c', 'plot.c', 'report.c', 'routes.c', 'simulate.c', 'statistics.c')
