town_dep = declare_dependency(
  link_with: static_library(
    'town', 'host.c', 'town.c',
    dependencies: runtime_dep,
    build_by_default: false,
  ),
  include_directories: include_directories('.', '../..'),
  dependencies: runtime_dep,
)
soak_exe = executable(
  'soak', 'soak.c',
  dependencies: town_dep,
  build_by_default: get_option('tests').enabled(),
)
