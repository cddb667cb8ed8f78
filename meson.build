project('statescape', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release'])

app_id = 'org.statescape.Statescape'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  # Fused multiply-adds would make results depend on the processor.
  '-ffp-contract=off', '-fno-math-errno',
  # POSIX, and what the BSDs have in common with Linux. A call that only glibc has is then undeclared.
  '-D_DEFAULT_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DGETTEXT_PACKAGE="statescape"', '-DG_LOG_DOMAIN="statescape"',
  '-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wwrite-strings', '-Wvla', '-Wundef',
  '-Wformat=2', '-Wno-format-nonliteral', '-Wpointer-arith', '-Wredundant-decls',
  # Callbacks and partial initialisers are fixed by GLib and GTK.
  '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  language: 'c')

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_glib = dependency('json-glib-1.0', include_type: 'system')
libdeflate = dependency('libdeflate', include_type: 'system')
libmagic = dependency('libmagic', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
igraph = dependency('igraph', version: '>= 0.10.2', include_type: 'system')
gsl = dependency('gsl', include_type: 'system')
gmp = dependency('gmp', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
libtiff = dependency('libtiff-4', include_type: 'system')
sqlite = dependency('sqlite3', version: '>= 3.36', include_type: 'system')
openmp = dependency('openmp')
fuzzing = get_option('c_args').contains('-fsanitize=fuzzer-no-link')
if fuzzing
  # Clang 14 crashes on our parallel loops under UBSan, and no parser has one.
  openmp = declare_dependency(link_args: '-fopenmp', compile_args: '-Wno-unknown-pragmas')
endif
libcsv = cc.find_library('csv', has_headers: 'csv.h')
libm = cc.find_library('m')

has_window = get_option('window')
if has_window
  gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  cmark = [dependency('libcmark-gfm', include_type: 'system'), cc.find_library('cmark-gfm-extensions')]
  subdir('ui')
endif

subdir('data')
subdir('src')
subdir('docs')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
