runtime_sources = files(
  'src/blob.c',
  'src/cast.c',
  'src/choose.c',
  'src/drift.c',
  'src/goals.c',
  'src/group.c',
  'src/lanes_avx2.c',
  'src/lanes_scalar.c',
  'src/lanes_sse2.c',
  'src/maths.c',
  'src/pick.c',
  'src/score.c',
  'src/solve.c',
  'src/spawn.c',
  'src/state.c',
  'src/status.c',
  'src/step.c',
  'src/traits.c',
  'src/verify.c',
  'src/view.c',
  'src/vm.c',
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
