sources = files('brief.c', 'communities.c', 'edit.c', 'losses.c', 'plan.c', 'regions.c', 'rule.c', 'splitter.c', 'table.c',
  'traffic.c', 'way.c', 'words.c')
uses = [libs['route']]
