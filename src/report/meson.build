sources = files('graph-tables.c', 'survey.c', 'survey-level.c')
uses = [libs['render'], libs['measure']]
