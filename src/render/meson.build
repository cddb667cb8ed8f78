sources = files(
  'board-panel.c', 'board-shapes.c', 'board.c', 'camera.c', 'canvas.c', 'key-entries.c', 'key.c', 'look.c',
  'marks.c', 'network-close-up.c', 'network-panel.c', 'network-regions.c', 'network-routes.c', 'network-states.c',
  'network.c', 'page-fields.c', 'page-file.c', 'page-rules.c', 'page.c', 'pen.c', 'pins.c', 'preset.c', 'raster.c',
  'scene-regions.c', 'scene-routes.c', 'scene-tones.c', 'scene.c', 'theme.c', 'view.c')
uses = [libs['layout'], libs['option'], libs['region'], pangocairo, pixbuf]
subdir('plot')
