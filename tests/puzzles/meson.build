names = ['classics', 'conformance', 'graph', 'mastermind', 'rush-hour', 'sudoku']
