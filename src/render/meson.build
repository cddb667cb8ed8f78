sources = files('canvas.c', 'page.c', 'page-file.c', 'preset.c', 'theme.c')
uses = [libs['layout'], libs['route'], pangocairo, pixbuf]
subdir('plot')
