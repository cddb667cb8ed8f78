names = ['tables', 'level-files', 'limits', 'logs', 'log-shapes', 'recipes', 'routes', 'statistics', 'baselines', 'hesitations', 'omissions', 'pseudonyms', 'report',
  'choices', 'difference', 'filter', 'people', 'regions', 'strategies', 'traps', 'values']
