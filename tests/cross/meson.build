# Linked with the library as Meson builds it. run.sh holds the amalgamation's builds to this one.
executable(
  'play', 'play.c',
  dependencies: town_dep,
  build_by_default: get_option('tests').enabled(),
)
