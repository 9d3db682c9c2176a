with_tests = get_option('tests').enabled()
table_sources = files('../../cli/json.c', 'table.c', 'timing.c')
bench_args = ['-D_POSIX_C_SOURCE=200809L', '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())]
bench_args += '-DMODELS="@0@"'.format(meson.project_source_root() / 'models')
bench_sources = files(
  'baseline.c',
  'choose.c',
  'city.c',
  'compile.c',
  'content.c',
  'crowds.c',
  'extremes.c',
  'game.c',
  'main.c',
  'minds.c',
  'plan.c',
  'recording.c',
  'train.c',
)
executable(
  'mien-bench', bench_sources, table_sources,
  c_args: [bench_args, '-D_GNU_SOURCE', '-DMIEN_COMMAND="@0@"'.format(mien_exe.full_path())],
  dependencies: [analysis_dep, town_dep, dependency('gio-2.0')],
  build_by_default: with_tests,
)
if has_editor
  executable(
    'mien-bench-editor', 'editor.c', 'editor_playtest.c', table_sources,
    c_args: bench_args,
    dependencies: editor_dep,
    build_by_default: with_tests,
  )
endif
