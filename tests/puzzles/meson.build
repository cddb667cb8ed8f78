names = ['classics', 'conformance', 'dead-ends', 'graph', 'mastermind', 'rush-hour', 'sokoban', 'state-facts', 'sudoku']
