import('i18n').gettext('mien')
