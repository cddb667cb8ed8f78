sources = files('measures.c', 'profile.c', 'table.c')
uses = [libs['space'], libs['route']]
