schema = configuration_data()
schema.set_quoted('TRACE_SCHEMA', import('fs').read('../schemas/trace.sql').replace('\n', '\\n'))
configure_file(output: 'trace_schema.h', configuration: schema)

playtest_needs = [
  compiler_dep,
  dependency('sqlite3', version: '>=3.38', include_type: 'system'),
  dependency('threads'),
]

playtest_sources = files(
  'explain/why.c',
  'explain/why_reasons.c',
  'explain/why_words.c',
  'sim/bodies.c',
  'sim/catalog.c',
  'sim/counts.c',
  'sim/entities.c',
  'sim/judge.c',
  'sim/obstacles.c',
  'sim/play.c',
  'sim/preview.c',
  'sim/reload.c',
  'sim/reload_starts.c',
  'sim/story.c',
  'sim/thinking.c',
  'sim/thread_pool.c',
  'sim/timeline.c',
  'sim/trial.c',
  'sim/words.c',
  'trace/content.c',
  'trace/curves.c',
  'trace/database.c',
  'trace/decisions.c',
  'trace/entity_snapshot.c',
  'trace/event_log.c',
  'trace/metadata.c',
  'trace/minds.c',
  'trace/prune.c',
  'trace/samples.c',
  'trace/trace.c',
  'trace/world_snapshot.c',
  'train/brain.c',
  'train/checkpoint.c',
  'train/checkpoint_file.c',
  'train/decisions.c',
  'train/episode.c',
  'train/network.c',
  'train/ppo.c',
  'train/source.c',
  'train/training.c',
)
libplaytest = static_library('mien-playtest', playtest_sources, dependencies: playtest_needs)
playtest_dep = declare_dependency(link_with: libplaytest, dependencies: playtest_needs)
