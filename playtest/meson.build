playtest_needs = [
  compiler_dep,
  dependency('sqlite3', version: '>=3.38', include_type: 'system'),
  dependency('threads'),
]

playtest_sources = files(
  'bodies.c',
  'counts.c',
  'judge.c',
  'junit.c',
  'play.c',
  'story.c',
  'timeline.c',
  'trial.c',
  'words.c',
)
libplaytest = static_library('mien-playtest', playtest_sources, dependencies: playtest_needs)
playtest_dep = declare_dependency(link_with: libplaytest, dependencies: playtest_needs)
