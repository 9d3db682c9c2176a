bench_sources = files('baseline.c', 'choose.c', 'main.c')
executable(
  'mien-bench', bench_sources,
  dependencies: compiler_dep,
  build_by_default: get_option('tests').enabled(),
)
