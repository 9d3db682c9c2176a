with_tests = get_option('tests').enabled()
executable(
  'mien-bench', 'baseline.c', 'choose.c', 'main.c', 'median.c', 'minds.c',
  c_args: '-DMODELS="@0@"'.format(meson.project_source_root() / 'models'),
  dependencies: [compiler_dep, town_dep],
  build_by_default: with_tests,
)
if has_editor
  executable(
    'mien-bench-editor', 'editor.c', 'median.c',
    dependencies: editor_dep,
    build_by_default: with_tests,
  )
endif
