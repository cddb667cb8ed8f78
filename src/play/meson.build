sources = files('assistant.c', 'course.c', 'experiment.c', 'game.c', 'participant.c', 'terms.c')
uses = [libs['space']]
