sources += files('arrows.c', 'cards.c', 'grid.c', 'keys.c', 'lanes.c', 'map.c', 'panel.c', 'places.c', 'summary.c',
  'words.c')
