names = ['crashes', 'experiment', 'format', 'study']
