schema = configuration_data()
schema.set_quoted('TRACE_SCHEMA', import('fs').read('../schemas/trace.sql').replace('\n', '\\n'))
configure_file(output: 'trace_schema.h', configuration: schema)

playtest_needs = [
  compiler_dep,
  dependency('sqlite3', version: '>=3.38', include_type: 'system'),
  dependency('threads'),
]

playtest_sources = files(
  'bodies.c',
  'counts.c',
  'database.c',
  'judge.c',
  'junit.c',
  'play.c',
  'story.c',
  'timeline.c',
  'trace.c',
  'trace_content.c',
  'trace_samples.c',
  'trial.c',
  'why.c',
  'why_reasons.c',
  'words.c',
)
libplaytest = static_library('mien-playtest', playtest_sources, dependencies: playtest_needs)
playtest_dep = declare_dependency(link_with: libplaytest, dependencies: playtest_needs)
