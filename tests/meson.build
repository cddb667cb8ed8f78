# A reader of bitmaps that is not ours.
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')

support = declare_dependency(
  link_with: static_library('support', files('support/support.c'), dependencies: libs['inputs']),
  include_directories: include_directories('.'),
  dependencies: [libs['generate'], libs['inputs'], libs['report']])

test_variables = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  # Tests run side by side, so a thread that spins while it waits takes time from the others.
  'OMP_WAIT_POLICY': 'passive',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.txt',
}

# Each folder lists in `names` its files test-NAME.c, and each becomes a program.
foreach folder : ['core', 'layout', 'analysis', 'play', 'study', 'session', 'design', 'puzzles']
  subdir(folder)
  foreach name : names
    program = executable('test-' + name, folder / 'test-@0@.c'.format(name), dependencies: [support, pixbuf])
    test(name, program, suite: folder, env: test_variables, protocol: 'tap', depends: cli, timeout: 900)
  endforeach
endforeach

subdir('exports')
if has_window
  subdir('app')
endif
subdir('web')
subdir('bench')
subdir('fuzz')
