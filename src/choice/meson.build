sources = files('chooser.c', 'decisions.c', 'distances.c', 'effort.c', 'fit-tables.c', 'fits.c', 'logit.c', 'model.c',
  'predict.c', 'script.c', 'terms.c')

# The weights that were fitted on public data are built in.
sources += gnome.compile_resources('shipped-models', meson.project_source_root() / 'data/models/models.gresource.xml',
  source_dir: meson.project_source_root() / 'data/models', c_name: 'sc_shipped_models')
uses = [libs['route'], json_glib]
