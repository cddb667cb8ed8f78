sources = files('table.c', 'write.c')
uses = [libs['base'], libcsv, json_glib]
