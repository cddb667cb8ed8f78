sources = files('baselines.c', 'measures.c', 'predicted.c', 'profile.c', 'table.c')
uses = [libs['puzzles'], libs['space'], libs['choice']]
