print_boards = executable('print-boards', 'print-boards.c', dependencies: support)

# Each file test-NAME.js drives the pages in headless Chromium.
foreach name : ['experiment', 'figure']
  test('web-' + name, files('run'), args: files('test-@0@.js'.format(name)), suite: 'web', protocol: 'exitcode',
    env: test_variables + {'STATESCAPE_CLI': cli.full_path(), 'PRINT_BOARDS': print_boards.full_path()},
    depends: [cli, print_boards], timeout: 900, priority: 1)
endforeach
