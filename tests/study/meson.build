names = ['captions', 'crashes', 'experiment', 'forgetting', 'format', 'importing', 'other-programs', 'outputs', 'reasons', 'report-folder', 'sharing', 'study']
