names = ['classics', 'conformance', 'graph', 'mastermind', 'rush-hour', 'state-facts', 'sudoku']
