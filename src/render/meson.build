sources = files(
  'annotations-place.c', 'annotations.c', 'bitmap.c', 'board-card.c', 'board-choices.c', 'board-motifs.c',
  'board-panel.c', 'board-shapes.c', 'board-tiles.c', 'board.c', 'camera.c', 'canvas.c', 'crowding.c',
  'key-entries.c', 'key-routes.c',
  'key-writer.c', 'key.c', 'level-title.c',
  'look.c', 'marks.c', 'network-areas.c', 'network-axis.c', 'network-labels.c',
  'network-one-way.c', 'network-optimal.c', 'network-panel.c', 'network-routes.c', 'network-states.c',
  'network-values.c', 'network.c', 'page-fields.c', 'page-file.c', 'page-rules.c', 'page.c', 'pen.c', 'preset.c',
  'raster.c', 'room.c', 'scene-areas.c', 'scene-arrange.c', 'scene-routes.c', 'scene-structure.c', 'scene-tones.c',
  'scene.c', 'strategy-network.c', 'strategy-panel.c', 'theme.c', 'trace.c', 'view.c')
sources += files('pdf-forms.c', 'svg-ids.c')
uses = [libs['layout'], libs['option'], libs['strategy'], pangocairo, libpng, libtiff]
subdir('map')
subdir('plot')
subdir('film')
