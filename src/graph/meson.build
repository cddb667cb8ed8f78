sources = files('adjacency.c', 'classic-layouts.c', 'files.c', 'graph.c', 'igraph-call.c', 'structure.c')
uses = [libs['table'], igraph]
