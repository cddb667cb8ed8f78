sources = files('component.c', 'exhaustive.c', 'found.c', 'generator.c', 'order.c', 'refine.c', 'scatter.c', 'trial.c')
uses = [libs['measure'], libs['shard']]
