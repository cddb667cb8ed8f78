driver = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'waiting.c', include_directories: '..', dependencies: app_uses),
  dependencies: [app, support])

executable('bench-analyse', 'bench-analyse.c', dependencies: driver)
executable('bench-frames', 'bench-frames.c', dependencies: driver)

without_gl = gtk.version().version_compare('>= 4.16') ? {'GDK_DISABLE': 'gl,vulkan'} : {'GDK_DEBUG': 'gl-disable'}

window_env = environment(test_variables + without_gl + {
  'GDK_BACKEND': 'x11',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GIO_USE_VFS': 'local',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
})

# Each gets a display of its own. They start first, so that other tests compute while they wait.
atspi = dependency('atspi-2', include_type: 'system')
foreach name : ['accessibility', 'analyse', 'attempts', 'comforts', 'document', 'experiment', 'explore', 'german',
                'import', 'keyboard', 'maker', 'map', 'puzzles', 'sharing', 'sokoban', 'strategies', 'study',
                'wandering']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [driver, atspi])
  test(name, files('on-display'), args: program, suite: 'app', env: window_env, protocol: 'tap',
    depends: [cli, window_program, schemas, catalogues],
    timeout: 900, priority: 1)
endforeach

test('state', executable('test-state', 'test-state.c', dependencies: [app, support]), suite: 'app', env: test_variables,
  protocol: 'tap', timeout: 900)

test('no-cycles', files('no-cycles'), args: [app_library, meson.project_source_root() / 'src/app'], suite: 'app')
