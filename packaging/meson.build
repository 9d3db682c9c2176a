amalgamation = custom_target(
  'amalgamation',
  input: 'amalgamate.py',
  output: ['mien.c', 'mien.h'],
  depfile: 'mien.d',
  depend_files: [runtime_sources, '../LICENSE'],
  command: [find_program('python3'), '@INPUT@', '@OUTDIR@', '--depfile', '@DEPFILE@'],
  install: true,
  install_dir: get_option('datadir') / 'mien',
)

# CMake's package finds everything from its own place, so that an installation can be moved.
cmake_dir = get_option('libdir') / 'cmake' / 'mien'
cmake_values = {'VERSION': meson.project_version(), 'POINTER_SIZE': cc.sizeof('void *')}
foreach name : ['bindir', 'includedir', 'libdir']
  cmake_values += {name.to_upper(): get_option('prefix') / get_option(name)}
endforeach
foreach name : ['mien-config.cmake', 'mien-config-version.cmake']
  configure_file(
    input: 'cmake' / name + '.in',
    output: name,
    configuration: cmake_values,
    format: 'cmake@',
    install_dir: cmake_dir,
  )
endforeach
install_data('cmake/mien-compile.cmake', install_dir: cmake_dir)
