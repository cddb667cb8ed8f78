sources = files('adaptive.c', 'assistant.c', 'course.c', 'experiment.c', 'game.c', 'participant.c', 'terms.c')
uses = [libs['space'], libs['stats']]
