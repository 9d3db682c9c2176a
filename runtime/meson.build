runtime_sources = files(
  'src/access.c',
  'src/act.c',
  'src/alarms.c',
  'src/blob.c',
  'src/bodies.c',
  'src/cast.c',
  'src/choose.c',
  'src/commit.c',
  'src/control.c',
  'src/decide.c',
  'src/demands.c',
  'src/drift.c',
  'src/effects.c',
  'src/foresee.c',
  'src/keys.c',
  'src/lanes_avx2.c',
  'src/lanes_avx512.c',
  'src/lanes_scalar.c',
  'src/lanes_sse2.c',
  'src/layout.c',
  'src/maths.c',
  'src/memory.c',
  'src/outbox.c',
  'src/pick.c',
  'src/plan.c',
  'src/policy.c',
  'src/query.c',
  'src/queue.c',
  'src/reader.c',
  'src/restore.c',
  'src/restore_entity.c',
  'src/restore_leaves.c',
  'src/routine.c',
  'src/rows.c',
  'src/rules.c',
  'src/save.c',
  'src/saved_fields.c',
  'src/score.c',
  'src/slots.c',
  'src/solve.c',
  'src/space.c',
  'src/spawn.c',
  'src/state.c',
  'src/status.c',
  'src/step.c',
  'src/targets.c',
  'src/think.c',
  'src/ties.c',
  'src/traits.c',
  'src/verify.c',
  'src/verify_fields.c',
  'src/view.c',
  'src/vm.c',
  'src/worker.c',
  'src/world.c',
)
runtime_include = include_directories('include')

# The runtime promises to import nothing but the four mem functions.
runtime_args = cc.get_supported_arguments('-fno-stack-protector', '-U_FORTIFY_SOURCE')
# These follow the flags of a game that takes Mien as a subproject, so that it may use fast-math.
exact_args = cc.get_supported_arguments('-ffp-contract=off', '-fno-fast-math')
runtime_args += exact_args
if host_machine.system() == 'windows' and get_option('default_library') != 'static'
  runtime_args += '-DMIEN_BUILD_SHARED'
endif

libmien = library(
  'mien', runtime_sources,
  include_directories: runtime_include,
  c_args: runtime_args,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
install_headers('include/mien.h')
import('pkgconfig').generate(libmien, description: 'Personality and emotion for game characters')

mien_dep = declare_dependency(link_with: libmien, include_directories: runtime_include)
meson.override_dependency('mien', mien_dep)

# The tools carry the runtime inside them: they use its solver, which the shared library hides, and
# an installation must work wherever it is moved.
runtime_objects = static_library(
  'mien-internal',
  objects: libmien.extract_all_objects(recursive: true),
  build_by_default: false,
)
runtime_dep = declare_dependency(
  link_with: runtime_objects,
  include_directories: runtime_include,
  compile_args: exact_args,
)
