executable('bench-stages', 'bench-stages.c', dependencies: [libs['layout'], libs['puzzles'], libs['space']])
