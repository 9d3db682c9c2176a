install_subdir('library', install_dir: get_option('datadir') / 'mien')
install_subdir('examples', install_dir: get_option('datadir') / 'mien')
install_subdir('templates', install_dir: get_option('datadir') / 'mien')
