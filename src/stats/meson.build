sources = files()
uses = [libs['table'], gsl]
