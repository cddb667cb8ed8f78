sources += files('discs.c', 'encoder.c', 'film.c', 'frames.c', 'tracks.c')
