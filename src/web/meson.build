sources = files('boards.c', 'data.c', 'offers.c', 'svg.c', 'world.c')
sources += files('figure.c', 'figure-names.c', 'figure-network.c', 'figure-pictures.c')
sources += files('play-level.c', 'publish.c', 'publish-words.c')

# The pages' scripts and styles are built in.
sources += gnome.compile_resources('web-files', meson.project_source_root() / 'data/web/web.gresource.xml',
  source_dir: meson.project_source_root() / 'data/web', c_name: 'sc_web_files')
uses = [libs['session'], json_glib]
