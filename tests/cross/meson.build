# Linked with the library as Meson builds it. run.sh holds the amalgamation's builds to this one.
executable(
  'play', 'host.c', 'play.c',
  dependencies: runtime_dep,
  build_by_default: get_option('tests').enabled(),
)
