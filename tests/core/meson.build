names = ['cli', 'drawing', 'figure', 'measures', 'puzzles', 'scene']
