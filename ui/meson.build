resources = gnome.compile_resources('resources', 'statescape.gresource.xml', source_dir: ['.', '../data', '..'])
