sources = files('baselines.c', 'measures.c', 'profile.c', 'table.c')
uses = [libs['space'], libs['route']]
