project(
  'mien', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: [
    'c_std=c11',
    'warning_level=2',
    'buildtype=release',
    'default_library=both',
    'pkgconfig.relocatable=true',
  ],
)

cc = meson.get_compiler('c')

# A fused multiply-add rounds once where the source rounds twice, and results would then differ
# from one processor to another.
add_project_arguments(
  cc.get_supported_arguments(
    '-ffp-contract=off', '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

subdir('runtime')
subdir('packaging')

if not get_option('runtime_only')
  library_dir = get_option('datadir') / 'mien' / 'library'
  # A link beside each program lets it find the library before it is installed.
  link_library = ['ln', '-sfn', meson.project_source_root() / 'models' / 'library']
  subdir('compiler')
  subdir('playtest')
  subdir('analysis')
  subdir('cli')
  subdir('editor')
  subdir('models')
  install_data(
    'schemas/mien.xsd', 'schemas/trace.sql', 'schemas/trace_packed.sql',
    install_dir: get_option('datadir') / 'mien' / 'schemas',
  )
  install_subdir('runtime/bindings/csharp', install_dir: get_option('datadir') / 'mien')
  if not meson.is_subproject()
    subdir('runtime/examples')
    subdir('godot')
    subdir('tests')
  endif
endif
