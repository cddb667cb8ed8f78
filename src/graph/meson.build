sources = files('adjacency.c', 'bottlenecks.c', 'classic-layouts.c', 'dot.c', 'files.c', 'gml.c', 'graph.c', 'part.c',
  'igraph-call.c', 'listing.c', 'read.c', 'read-gml.c', 'read-graphml.c', 'structure.c')
uses = [libs['table'], igraph, libxml]
