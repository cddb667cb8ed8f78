names = ['graph-command', 'graph-reading', 'index', 'layout', 'search', 'structure']
