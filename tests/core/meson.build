names = ['cli', 'drawing', 'figure', 'measures', 'scene']
