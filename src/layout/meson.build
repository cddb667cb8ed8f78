sources = files()
uses = [libs['graph'], gsl]
