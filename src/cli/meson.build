# Each is the file commands/NAME.c, which defines sc_NAME_command. The help lists them in this order.
commands = [
  'measure',
  'solve',
  'graph',
  'figure',
  'board',
  'inspect',
  'routes',
  'states',
  'strategies',
  'regions',
  'traps',
  'subgoals',
  'learning',
  'skill',
  'hesitation',
  'choices',
  'predict',
  'baselines',
  'simulate',
  'correlate',
  'regress',
  'plot',
  'report',
  'publish',
  'import',
  'export',
  'forget',
  'generate',
  'edit',
  'exhaust',
  'count',
  'merge',
]

cli_sources = files(
  'command.c',
  'main.c',
  'option-check.c',
  'options/bias.c',
  'options/class-order.c',
  'options/cluster.c',
  'options/film.c',
  'options/keep.c',
  'options/layout.c',
  'options/look.c',
  'options/model.c', 'options/page.c',
  'options/picking.c',
  'options/shard.c',
  'options/table.c',
  'output-check.c',
  'progress.c',
  'registry.c',
  'survey.c',
  'tools.c',
)

listed = []
foreach command : commands
  cli_sources += files('commands' / command + '.c')
  listed += 'EACH(@0@)'.format(command)
endforeach
configure_file(output: 'command-list.h', configuration: {'SC_COMMANDS(EACH)': ' '.join(listed)})

cli = executable('statescape-cli', cli_sources, dependencies: [libs['generate'], libs['inputs'], libs['report']], install: true)
