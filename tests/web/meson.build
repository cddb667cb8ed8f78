# Each file test-NAME.js drives the pages in headless Chromium.
foreach name : []
  test('web-' + name, files('run'), args: files('test-@0@.js'.format(name)), suite: 'web', protocol: 'exitcode',
    env: test_variables + {'STATESCAPE_CLI': cli.full_path()}, depends: cli, timeout: 900, priority: 1)
endforeach
