sources = files('dilemmas.c', 'hesitation.c', 'learning.c', 'subgoal-table.c', 'subgoals.c', 'trials.c')
uses = [libs['region']]
