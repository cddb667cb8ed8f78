names = ['tables', 'level-files', 'logs', 'routes', 'statistics', 'baselines', 'report']
