sources = files('classes.c', 'correlate.c', 'least-squares.c', 'regress.c', 'summary.c')
uses = [libs['table'], gsl]
