runtime_sources = files(
  'src/eval/apply.c',
  'src/eval/branches.c',
  'src/eval/changes.c',
  'src/eval/choose.c',
  'src/eval/deep_traits.c',
  'src/eval/describe.c',
  'src/eval/drift.c',
  'src/eval/eviction.c',
  'src/eval/get_set.c',
  'src/eval/history.c',
  'src/eval/hypothesis.c',
  'src/eval/lines.c',
  'src/eval/parts.c',
  'src/eval/pick.c',
  'src/eval/policy.c',
  'src/eval/query.c',
  'src/eval/read_effects.c',
  'src/eval/rows.c',
  'src/eval/score.c',
  'src/eval/stand_ins.c',
  'src/eval/start.c',
  'src/eval/stride.c',
  'src/eval/vm.c',
  'src/eval/worker.c',
  'src/format/blob.c',
  'src/format/maths.c',
  'src/format/status.c',
  'src/format/verify.c',
  'src/format/verify_fields.c',
  'src/format/view.c',
  'src/mind/absence.c',
  'src/mind/act.c',
  'src/mind/arrival.c',
  'src/mind/candidates.c',
  'src/mind/commit.c',
  'src/mind/commitment.c',
  'src/mind/control.c',
  'src/mind/create.c',
  'src/mind/decide.c',
  'src/mind/effects.c',
  'src/mind/events.c',
  'src/mind/goals/long_search.c',
  'src/mind/goals/next_step.c',
  'src/mind/goals/operators.c',
  'src/mind/goals/pursuit.c',
  'src/mind/inspect.c',
  'src/mind/instant.c',
  'src/mind/prefetch.c',
  'src/mind/relationships.c',
  'src/mind/retries.c',
  'src/mind/routine.c',
  'src/mind/rules.c',
  'src/mind/say.c',
  'src/mind/schedule.c',
  'src/mind/spawn.c',
  'src/mind/step.c',
  'src/mind/targets.c',
  'src/mind/think.c',
  'src/save/actions.c',
  'src/save/history.c',
  'src/plan/conditions.c',
  'src/plan/estimate.c',
  'src/plan/flags.c',
  'src/plan/planner.c',
  'src/plan/problem.c',
  'src/plan/search.c',
  'src/plan/sharing.c',
  'src/plan/simulate.c',
  'src/plan/simulate_drift.c',
  'src/plan/simulate_effects.c',
  'src/plan/steps.c',
  'src/save/plans.c',
  'src/save/reader.c',
  'src/save/restore.c',
  'src/save/restore_entity.c',
  'src/save/restore_leaves.c',
  'src/save/restore_social.c',
  'src/save/save.c',
  'src/save/saved_fields.c',
  'src/simd/lanes_avx2.c',
  'src/simd/lanes_avx512.c',
  'src/simd/lanes_scalar.c',
  'src/simd/lanes_sse2.c',
  'src/social/absentees.c',
  'src/social/bodies.c',
  'src/social/memories.c',
  'src/social/scan.c',
  'src/social/senses.c',
  'src/social/statuses.c',
  'src/social/ties.c',
  'src/traits/constraints.c',
  'src/traits/definitions.c',
  'src/traits/leaves.c',
  'src/traits/solve.c',
  'src/traits/variations.c',
  'src/world/arena.c',
  'src/world/arguments.c',
  'src/world/drift_state.c',
  'src/world/grid.c',
  'src/world/keys.c',
  'src/world/layout.c',
  'src/world/options.c',
  'src/world/outbox.c',
  'src/world/pool.c',
  'src/world/recording.c',
  'src/world/slots.c',
  'src/world/timers.c',
)
runtime_include = include_directories('include')

# The runtime promises to import nothing but the four mem functions.
runtime_args = cc.get_supported_arguments('-fno-stack-protector', '-U_FORTIFY_SOURCE')
# These follow the flags of a game that takes Mien as a subproject, so that it may use fast-math.
exact_args = cc.get_supported_arguments('-ffp-contract=off', '-fno-fast-math')
runtime_args += exact_args
if get_option('debug')
  runtime_args += '-DMIEN_DEBUG'
endif
if host_machine.system() == 'windows' and get_option('default_library') != 'static'
  runtime_args += '-DMIEN_BUILD_SHARED'
endif

libmien = library(
  'mien', runtime_sources,
  include_directories: [runtime_include, include_directories('src')],
  c_args: runtime_args,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
install_headers('include/mien.h')
import('pkgconfig').generate(libmien, description: 'Personality and emotion for game characters')

mien_dep = declare_dependency(link_with: libmien, include_directories: runtime_include)
meson.override_dependency('mien', mien_dep)

# The tools carry the runtime inside them, with the code behind src/tools.h. That calls functions
# which the shared library hides, and an installation must work wherever it is moved.
runtime_for_tools = static_library(
  'mien-internal',
  files(
    'src/tools/curve.c',
    'src/tools/integrity.c',
    'src/tools/probe.c',
    'src/tools/replay.c',
    'src/tools/solver.c',
    'src/tools/survey.c',
  ),
  objects: libmien.extract_all_objects(recursive: true),
  include_directories: [runtime_include, include_directories('src')],
  c_args: runtime_args,
  build_by_default: false,
)
runtime_dep = declare_dependency(
  link_with: runtime_for_tools,
  include_directories: runtime_include,
  compile_args: exact_args,
)
