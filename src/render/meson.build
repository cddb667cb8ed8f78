sources = files()
uses = [libs['layout'], libs['route'], pangocairo, pixbuf]
subdir('plot')
