sources = files(
  'registry.c',
  'rush-hour/board.c',
  'rush-hour/built-in.c',
  'rush-hour/formats/formats.c',
  'rush-hour/formats/grids.c',
  'rush-hour/formats/json.c',
  'rush-hour/formats/lines.c',
  'rush-hour/formats/matrix.c',
  'rush-hour/formats/vehicle-lists.c',
  'rush-hour/formats/vehicles.c',
  'rush-hour/grid.c',
  'rush-hour/move-notation.c',
  'rush-hour/moves.c',
  'rush-hour/notation.c',
  'rush-hour/rush-hour.c',
  'rush-hour/traits.c',
)
uses = [libs['puzzle']]
