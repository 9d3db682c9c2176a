cli_sources = files(
  'build.c',
  'command.c',
  'correlate.c',
  'export.c',
  'fit.c',
  'json.c',
  'main.c',
  'run.c',
  'scenarios.c',
  'selection.c',
  'show.c',
  'start.c',
  'test.c',
  'why.c',
)
mien_exe = executable('mien', cli_sources, dependencies: playtest_dep, install: true)
meson.override_find_program('mien', mien_exe)

run_command(link_library, meson.current_build_dir() / 'mien-library', check: true)
