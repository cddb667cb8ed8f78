names = ['graph-command', 'graph-reading', 'hops', 'index', 'layout', 'search', 'structure']
