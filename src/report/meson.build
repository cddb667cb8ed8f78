sources = files('graph-tables.c')
uses = [libs['render'], libs['measure']]
