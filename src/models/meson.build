sources = files(
  'findings.c',
  'model.c',
  'sudoku/choices.c',
  'sudoku/difficulty.c',
  'sudoku/fit.c',
  'sudoku/model.c',
  'sudoku/tally.c',
)
uses = [libs['puzzles'], libs['render']]
