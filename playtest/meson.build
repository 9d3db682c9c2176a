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
  'explain/why_text.c',
  'sim/bodies.c',
  'sim/catalog.c',
  'sim/counts.c',
  'sim/entities.c',
  'sim/expectations.c',
  'sim/intervene.c',
  'sim/obstacles.c',
  'sim/parallel_think.c',
  'sim/play.c',
  'sim/preview.c',
  'sim/reload.c',
  'sim/reload_starts.c',
  'sim/spawn.c',
  'sim/story.c',
  'sim/tally_summary.c',
  'sim/text.c',
  'sim/thread_pool.c',
  'sim/timeline.c',
  'sim/trial.c',
  'trace/database.c',
  'trace/file.c',
  'trace/read/entity_snapshot.c',
  'trace/read/event_log.c',
  'trace/read/metadata.c',
  'trace/read/world_snapshot.c',
  'trace/write/content.c',
  'trace/write/curves.c',
  'trace/write/decisions.c',
  'trace/write/minds.c',
  'trace/write/prune.c',
  'trace/write/samples.c',
  'trace/write/writer.c',
  'train/agent.c',
  'train/checkpoint.c',
  'train/checkpoint_file.c',
  'train/decisions.c',
  'train/episode.c',
  'train/network.c',
  'train/ppo.c',
  'train/round.c',
  'train/source.c',
  'train/training.c',
)
libplaytest = static_library('mien-playtest', playtest_sources, dependencies: playtest_needs)
playtest_dep = declare_dependency(link_with: libplaytest, dependencies: playtest_needs)
