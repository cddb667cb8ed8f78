i18n.gettext('statescape', preset: 'glib')
