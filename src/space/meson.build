sources = files('batch.c', 'distances.c', 'explore.c', 'paths.c', 'search.c', 'space.c', 'state-set.c')
uses = [libs['graph'], libs['puzzle'], gmp]
