sources = files('cgroup.c', 'compress.c', 'error.c', 'file-guard.c', 'file.c', 'i18n.c', 'job.c', 'memory.c', 'note.c', 'random.c')
uses = [libdeflate, gio, libm, openmp]
