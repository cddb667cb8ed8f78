datadir = get_option('datadir')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop', po_dir: '../po',
  install: true, install_dir: datadir / 'applications')

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml', po_dir: '../po',
  install: true, install_dir: datadir / 'metainfo')

install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')

install_subdir('recipes', install_dir: get_option('datadir') / meson.project_name())
