datadir = get_option('datadir')

install_subdir('recipes', install_dir: datadir / meson.project_name())
install_subdir('own-puzzle', exclude_directories: '__pycache__', install_dir: datadir / meson.project_name())
install_data('completion.bash', rename: 'statescape-cli', install_dir: datadir / 'bash-completion/completions')

if not has_window
  subdir_done()
endif

install_data('completion.bash', rename: 'statescape', install_dir: datadir / 'bash-completion/completions')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop', po_dir: '../po',
  install: true, install_dir: datadir / 'applications')

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml', po_dir: '../po',
  install: true, install_dir: datadir / 'metainfo')

install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')

i18n.merge_file(
  input: app_id + '.xml.in', output: app_id + '.xml', po_dir: '../po',
  install: true, install_dir: datadir / 'mime/packages')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

gnome.post_install(glib_compile_schemas: true, update_mime_database: true)
