# Other programs read what the command line writes. These tests are among the longest, so they start first.
readers_variables = test_variables + {'STATESCAPE_CLI': cli.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
if get_option('b_sanitize') != 'none'
  readers_variables += {'SC_SANITIZED': '1'}
endif

# Debian's packages are only for the system's own Python.
python = find_program('/usr/bin/python3', 'python3').full_path()

foreach name, command : {
  'against-r': ['Rscript', 'test-statistics.R'],
  'choices-against-r': ['Rscript', 'test-choices.R'],
  'film': [python, 'test_film.py'],
  'graph-files': [python, 'test_graph_files.py'],
  'latex': [python, 'test_latex.py'],
  'map': [python, 'test_map.py'],
  'own-puzzle': [python, 'test_own_puzzle.py'],
  'people-against-r': ['Rscript', 'test-people.R'],
  'presets': [python, 'test_presets.py'],
}
  test(name, files('with-reader'), args: [command[0], files(command[1])], suite: 'exports', env: readers_variables,
    depends: cli, timeout: 900, priority: 1)
endforeach
