names = ['cluster', 'edit', 'exhaustive', 'generator', 'shards', 'solver']
