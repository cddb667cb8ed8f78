names = ['edit', 'exhaustive', 'generator', 'shards', 'solver']
