config = configure_file(output: 'config.h', configuration: {
  'SC_APP_ID': '"@0@"'.format(app_id),
  'SC_VERSION': '"@0@"'.format(meson.project_version()),
  'SC_LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
})
src_include = include_directories('.')

# Each folder sets `sources` and `uses`, and becomes a static library that only later folders may use.
libs = {}
foreach folder : ['base', 'table', 'option', 'stats', 'graph', 'puzzle', 'puzzles', 'space', 'route', 'region',
                  'people', 'strategy', 'choice', 'measure', 'shard', 'generate', 'inputs', 'layout', 'render',
                  'models', 'play', 'study', 'session', 'web', 'report']
  subdir(folder)
  library = static_library(folder, sources, include_directories: src_include, dependencies: uses)
  libs += {folder: declare_dependency(link_with: library, include_directories: src_include, dependencies: uses)}
endforeach

subdir('cli')
programs = {'statescape-cli': cli}
if has_window
  subdir('app')
  programs += {'statescape': window_program}
endif
