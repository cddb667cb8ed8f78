sources = files(
  'analysis.c', 'choices.c', 'class-tables.c', 'folder.c', 'graph-tables.c', 'index.c', 'methods.c', 'own-files.c',
  'paper-plots.c', 'plot-data.c', 'redraw.c', 'report.c', 'survey.c', 'survey-level.c')
sources += files('parallel.c', 'people-plots.c', 'preview.c', 'survey-people.c')
sources += files('analyser.c', 'statistics.c')
uses = [libs['people'], libs['web'], libs['measure']]
