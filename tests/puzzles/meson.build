names = ['conformance', 'rush-hour', 'sudoku']
