names = ['tables', 'level-files', 'limits', 'logs', 'routes', 'statistics', 'baselines', 'report']
