names = ['tables', 'level-files', 'limits', 'logs', 'log-shapes', 'recipes', 'routes', 'statistics', 'baselines', 'hesitations', 'omissions', 'pseudonyms', 'report',
  'difference', 'filter', 'regions', 'strategies', 'traps', 'values']
