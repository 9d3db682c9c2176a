schema = configuration_data()
schema.set_quoted('TRACE_SCHEMA', import('fs').read('../schemas/trace.sql').replace('\n', '\\n'))
configure_file(output: 'trace_schema.h', configuration: schema)

style = configuration_data()
style.set_quoted('REPORT_STYLE', import('fs').read('report/style.css').replace('\n', '\\n'))
configure_file(output: 'report_style.h', configuration: style)

playtest_needs = [
  compiler_dep,
  dependency('sqlite3', version: '>=3.38', include_type: 'system'),
  dependency('threads'),
]

playtest_sources = files(
  'bodies.c',
  'counts.c',
  'database.c',
  'figures.c',
  'judge.c',
  'junit.c',
  'obstacles.c',
  'play.c',
  'profile/profiles.c',
  'profile/sitters.c',
  'profile/styles.c',
  'reload.c',
  'reload_starts.c',
  'replay/chronicle.c',
  'replay/portrait.c',
  'replay/programme.c',
  'replay/tableau.c',
  'report/courses.c',
  'report/deeds.c',
  'report/html.c',
  'report/page.c',
  'report/page_courses.c',
  'report/page_deeds.c',
  'report/page_variety.c',
  'report/page_webs.c',
  'report/report.c',
  'report/webs.c',
  'story.c',
  'team.c',
  'thinking.c',
  'timeline.c',
  'trace.c',
  'trace_content.c',
  'trace_curves.c',
  'trace_decisions.c',
  'trace_minds.c',
  'trace_prune.c',
  'trace_samples.c',
  'train/brain.c',
  'train/checkpoint.c',
  'train/checkpoint_file.c',
  'train/decisions.c',
  'train/episode.c',
  'train/network.c',
  'train/page.c',
  'train/ppo.c',
  'train/source.c',
  'train/training.c',
  'trial.c',
  'variety.c',
  'why.c',
  'why_reasons.c',
  'why_words.c',
  'words.c',
)
libplaytest = static_library('mien-playtest', playtest_sources, dependencies: playtest_needs)
playtest_dep = declare_dependency(link_with: libplaytest, dependencies: playtest_needs)
