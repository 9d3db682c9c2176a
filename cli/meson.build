cli_sources = files(
  'build.c',
  'command.c',
  'correlate.c',
  'export.c',
  'fit.c',
  'json.c',
  'main.c',
  'profile.c',
  'reference.c',
  'reference_manual.c',
  'reference_shells.c',
  'report.c',
  'run.c',
  'scenarios.c',
  'selection.c',
  'show.c',
  'start.c',
  'test.c',
  'train.c',
  'why.c',
  'why_json.c',
)
mien_exe = executable('mien', cli_sources, dependencies: analysis_dep, install: true)
meson.override_find_program('mien', mien_exe)

run_command(link_library, meson.current_build_dir() / 'mien-library', check: true)

references = {
  'man': ['mien.1', get_option('mandir') / 'man1'],
  'bash': ['mien.bash', get_option('datadir') / 'bash-completion' / 'completions'],
  'zsh': ['_mien', get_option('datadir') / 'zsh' / 'site-functions'],
  'fish': ['mien.fish', get_option('datadir') / 'fish' / 'vendor_completions.d'],
}
foreach format, place : meson.can_run_host_binaries() ? references : {}
  custom_target(
    output: place[0],
    command: [mien_exe, '--generate', format],
    capture: true,
    install: true,
    install_dir: place[1],
  )
endforeach
