sources = files('batch.c', 'distances.c', 'explore.c',
  'fold.c', 'paths.c', 'sample.c', 'search.c', 'space.c', 'state-set.c')
sources += files('guided.c', 'solutions.c', 'solver.c', 'tree.c')
uses = [libs['graph'], libs['puzzle'], gmp]
