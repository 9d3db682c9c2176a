cli_sources = files(
  'commands/check.c',
  'commands/compile.c',
  'commands/correlate.c',
  'commands/diff.c',
  'commands/export.c',
  'commands/fit.c',
  'commands/import.c',
  'commands/new.c',
  'commands/profile.c',
  'commands/replay.c',
  'commands/report.c',
  'commands/run.c',
  'commands/schema.c',
  'commands/show.c',
  'commands/test.c',
  'commands/train.c',
  'commands/tune.c',
  'commands/tune_print.c',
  'commands/why.c',
  'commands/why_json.c',
  'files.c',
  'json.c',
  'main.c',
  'options.c',
  'print.c',
  'reference/completion.c',
  'reference/man_page.c',
  'reference/reference.c',
  'scenarios.c',
  'selection.c',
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
