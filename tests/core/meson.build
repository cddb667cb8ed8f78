names = ['cgroup', 'cli', 'drawing', 'figure', 'map', 'measures', 'notes', 'options', 'scene']
