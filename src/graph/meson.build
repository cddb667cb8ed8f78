sources = files('adjacency.c', 'graph.c')
uses = [libs['table'], igraph]
