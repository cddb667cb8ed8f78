sources = files(
  'columns.c',
  'flow.c',
  'log/events.c',
  'log/facts.c',
  'log/files.c',
  'log/log.c',
  'log/names.c',
  'log/replay.c',
  'log/row-moves.c',
  'log/series.c',
  'log/times.c',
  'plays.c',
  'read.c',
  'routes.c',
  'simulate.c',
)
uses = [libs['space'], libs['stats']]
