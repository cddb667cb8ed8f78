sources = files('inputs.c')
uses = [libs['puzzles'], libs['route']]
