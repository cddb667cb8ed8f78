sources = files()
uses = [libs['space'], libs['stats']]
