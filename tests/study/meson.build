names = ['captions', 'crashes', 'experiment', 'forgetting', 'format', 'importing', 'other-programs', 'outputs', 'report-folder', 'sharing', 'study']
