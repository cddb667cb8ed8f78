sources = files('history.c', 'opening.c', 'session.c', 'sorting.c', 'source.c')
uses = [libs['choice'], libs['study']]
