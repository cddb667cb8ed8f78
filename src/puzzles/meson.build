sources = files('registry.c', 'rush-hour/board.c', 'rush-hour/built-in.c', 'rush-hour/grid.c', 'rush-hour/moves.c', 'rush-hour/notation.c', 'rush-hour/rush-hour.c', 'rush-hour/traits.c')
uses = [libs['puzzle']]
