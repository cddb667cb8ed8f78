sources = files('classes.c', 'clusters.c', 'coefficient.c', 'correlate.c', 'fit.c', 'inference.c', 'mean.c',
  'model-matrix.c', 'regress.c', 'summary.c')
uses = [libs['table'], gsl]
