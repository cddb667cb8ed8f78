sources += files('axis.c', 'build.c', 'frame.c', 'ink.c', 'lines.c', 'marks.c', 'panel.c', 'plot.c', 'split.c')
