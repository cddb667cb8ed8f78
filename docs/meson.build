foreach name, program : programs
  custom_target(output: name + '.1', capture: true,
    command: [files('../build-aux/manual-page'), program, meson.project_version()],
    install: true, install_dir: get_option('mandir') / 'man1')
endforeach

install_subdir('.', exclude_files: 'meson.build', install_dir: get_option('datadir') / 'doc/statescape')
