catalogues = i18n.gettext('statescape', preset: 'glib', args: ['--keyword=SC_PLURAL:1,2'])[0]
