sources = files(
  'findings.c',
  'mastermind/answers.c',
  'mastermind/compare.c',
  'mastermind/errors.c',
  'mastermind/item-tables.c',
  'mastermind/items.c',
  'mastermind/model.c',
  'mastermind/ratings.c',
  'mastermind/tableau-figure.c',
  'model.c',
  'sudoku/choices.c',
  'sudoku/fit.c',
  'sudoku/model.c',
  'sudoku/search.c', 'sudoku/tally.c',
)
uses = [libs['puzzles'], libs['render']]
