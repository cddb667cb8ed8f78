sources = files('baselines.c', 'measures.c', 'profile.c', 'table.c')
uses = [libs['models'], libs['space'], libs['route']]
