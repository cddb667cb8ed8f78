sources = files()
uses = [libs['render'], libs['measure']]
