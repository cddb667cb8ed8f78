names = ['graph-command', 'index', 'layout', 'search', 'structure']
