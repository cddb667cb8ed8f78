sources = files('classes.c', 'clusters.c', 'coefficient.c', 'correlate.c', 'effects.c', 'fit.c',
  'inference.c', 'mean.c', 'model-matrix.c', 'rating.c', 'regress.c', 'summary.c', 'two-way.c')
uses = [libs['table'], gsl]
