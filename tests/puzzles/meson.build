names = ['classics', 'conformance', 'mastermind', 'rush-hour', 'sudoku']
