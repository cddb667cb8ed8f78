sources = files('bundles.c', 'forces.c', 'grid.c', 'hops.c', 'pressure.c', 'lanes.c', 'layers.c', 'layout.c', 'mds.c', 'methods.c', 'pivots.c', 'pose.c',
                'repulsion.c', 'sketch.c', 'stress.c', 'tufts.c')
uses = [libs['graph'], gsl]
