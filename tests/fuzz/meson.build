# To add a target: write fuzz_NAME.c, name it here, and give it a seed_NAME in run.sh.
fuzz_targets = ['blob', 'csv', 'expression', 'recording', 'save', 'xml']

fuzz_support = static_library(
  'fuzz-support', 'exercise.c', 'source.c',
  c_args: '-DLIBRARY_FOLDER="@0@"'.format(meson.project_source_root() / 'models' / 'library'),
  dependencies: playtest_dep,
  build_by_default: get_option('tests').enabled(),
)

# Other builds have no libFuzzer to link, but still compile the targets.
is_fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
fuzzers = []
foreach name : fuzz_targets
  fuzzers += build_target(
    'fuzz-' + name, 'fuzz_' + name + '.c',
    c_args: '-DFIXTURES="@0@"'.format(meson.project_source_root() / 'tests' / 'fixtures'),
    target_type: is_fuzzing ? 'executable' : 'static_library',
    link_with: fuzz_support,
    link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=file_read,--wrap=folder_list'],
    dependencies: playtest_dep,
    build_by_default: get_option('tests').enabled(),
  )
endforeach
alias_target('fuzzers', fuzzers)
