names = ['tables', 'level-files', 'limits', 'logs', 'log-shapes', 'recipes', 'routes', 'statistics', 'baselines', 'hesitations', 'omissions', 'pseudonyms', 'report',
  'difference', 'filter', 'people', 'regions', 'strategies', 'traps', 'values']
