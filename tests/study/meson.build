names = ['crashes', 'experiment', 'format', 'other-programs', 'study']
