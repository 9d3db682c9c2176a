subdir('town')
subdir('fixtures')
subdir('bench')
subdir('cross')
subdir('fuzz')

# The tests are built whole or not at all. With -Dtests=enabled, anything missing is an error.
check_dep = dependency('check', required: get_option('tests'), include_type: 'system')
json_dep = dependency('json-glib-1.0', required: get_option('tests'), include_type: 'system')
localedef = find_program('localedef', required: get_option('tests'))
test_needs = [check_dep, json_dep, localedef]
if has_editor
  x11_dep = dependency('gtk4-x11', required: get_option('tests'), include_type: 'system')
  test_needs += x11_dep
endif
foreach need : test_needs
  if not need.found()
    subdir_done()
  endif
endforeach

test_sources = files(
  'cli/test_build.c',
  'cli/test_correlate.c',
  'cli/test_export.c',
  'cli/test_fit_correlations.c',
  'cli/test_fit_scores.c',
  'cli/test_import.c',
  'cli/test_incidents.c',
  'cli/test_install.c',
  'cli/test_new.c',
  'cli/test_old_traces.c',
  'cli/test_profile.c',
  'cli/test_report.c',
  'cli/test_run.c',
  'cli/test_sheets.c',
  'cli/test_named_values.c',
  'cli/test_show.c',
  'cli/test_speech.c',
  'cli/test_test.c',
  'cli/test_trace_files.c',
  'cli/test_train.c',
  'cli/test_translation.c',
  'cli/test_why.c',
  'cli/test_without.c',
  'cli/test_writing.c',
  'compiler/mods/test_edit_overrides.c',
  'compiler/mods/test_overrides.c',
  'compiler/test_behaviour.c',
  'compiler/test_casts.c',
  'compiler/test_diagnostics.c',
  'compiler/test_docs.c',
  'compiler/test_edit.c',
  'compiler/test_edit_casts.c',
  'compiler/test_edit_names.c',
  'compiler/test_edit_parts.c',
  'compiler/test_edit_random.c',
  'compiler/test_effect_index.c',
  'compiler/test_expressions.c',
  'compiler/test_includes.c',
  'compiler/test_limits.c',
  'compiler/test_lines.c',
  'compiler/test_lint.c',
  'compiler/test_merge.c',
  'compiler/test_model.c',
  'compiler/test_option_scores.c',
  'compiler/test_outputs.c',
  'compiler/test_policies.c',
  'compiler/test_ranges.c',
  'compiler/test_regression.c',
  'compiler/test_text.c',
  'compiler/traits/test_graphs.c',
  'compiler/traits/test_influences.c',
  'compiler/traits/test_joint_draws.c',
  'compiler/traits/test_joint_sets.c',
  'compiler/traits/test_named_values.c',
  'compiler/traits/test_populations.c',
  'compiler/traits/test_shares.c',
  'compiler/traits/test_statuses.c',
  'compiler/traits/test_traits.c',
  'fuzz/exercise.c',
  'lint/test_layout.c',
  'main.c',
  'models/test_appraisal.c',
  'models/test_brothers.c',
  'models/test_colony.c',
  'models/test_colony_mod.c',
  'models/test_emotions.c',
  'models/test_escape_room.c',
  'models/test_face.c',
  'models/test_hidac.c',
  'models/test_island.c',
  'models/test_library.c',
  'models/test_lives.c',
  'models/test_mbti.c',
  'models/test_ordinary_events.c',
  'models/test_pad.c',
  'models/test_party.c',
  'models/test_pen.c',
  'models/test_populations.c',
  'models/test_puzzle.c',
  'models/test_reactions.c',
  'models/test_reiss.c',
  'models/test_urges.c',
  'models/test_variety_table.c',
  'models/test_village.c',
  'playtest/test_expectations.c',
  'playtest/test_obstacles.c',
  'playtest/test_play.c',
  'playtest/test_reload.c',
  'playtest/test_scenarios.c',
  'playtest/test_trace.c',
  'playtest/test_training.c',
  'playtest/test_variety.c',
  'runtime/eval/test_batches.c',
  'runtime/eval/test_strides.c',
  'runtime/eval/test_choices.c',
  'runtime/eval/test_curves.c',
  'runtime/eval/test_drift.c',
  'runtime/eval/test_parts.c',
  'runtime/eval/test_policies.c',
  'runtime/eval/test_powers.c',
  'runtime/eval/test_queries.c',
  'runtime/eval/test_values.c',
  'runtime/mind/test_actions.c',
  'runtime/mind/test_control.c',
  'runtime/mind/test_crowds.c',
  'runtime/mind/test_goals.c',
  'runtime/mind/test_interruptions.c',
  'runtime/mind/test_mind_errors.c',
  'runtime/mind/test_partners.c',
  'runtime/mind/test_rules.c',
  'runtime/mind/test_speech.c',
  'runtime/mind/test_time_agrees.c',
  'runtime/mind/test_target_reference.c',
  'runtime/mind/test_targets.c',
  'runtime/mind/test_timers.c',
  'runtime/mind/test_unattended.c',
  'runtime/save/test_conservation.c',
  'runtime/plan/test_company.c',
  'runtime/plan/test_drift.c',
  'runtime/plan/test_keeping.c',
  'runtime/plan/test_puzzles.c',
  'runtime/plan/test_random_problems.c',
  'runtime/plan/test_steps.c',
  'runtime/save/test_fixtures.c',
  'runtime/save/test_named_values.c',
  'runtime/save/test_saves.c',
  'runtime/save/test_saves_patched.c',
  'runtime/social/test_absentees.c',
  'runtime/social/test_eviction.c',
  'runtime/social/test_facts.c',
  'runtime/social/test_memories.c',
  'runtime/social/test_random_lives.c',
  'runtime/social/test_senses.c',
  'runtime/social/test_status_time.c',
  'runtime/social/test_statuses.c',
  'runtime/social/test_ties.c',
  'runtime/test_api.c',
  'runtime/test_blobs.c',
  'runtime/test_rounding.c',
  'runtime/test_slots.c',
  'runtime/test_soak.c',
  'runtime/test_stack.c',
  'runtime/test_tables.c',
  'runtime/test_tools.c',
  'shipping/test_amalgamation.c',
  'shipping/test_csharp.c',
  'shipping/test_generated.c',
  'shipping/test_javascript.c',
  'shipping/test_packages.c',
  'shipping/test_reference.c',
  'shipping/test_sample.c',
  'shipping/test_ways_in.c',
  'support/bindings.c',
  'support/content.c',
  'support/edit.c',
  'support/expect.c',
  'support/graph.c',
  'support/install.c',
  'support/library.c',
  'support/minds.c',
  'support/playing.c',
  'support/program.c',
  'support/saving.c',
  'support/scratch.c',
)

test_deps = [analysis_dep, town_dep, check_dep, json_dep]
programs = [mien_exe, soak_exe, reactions_exe, minds_exe]
if has_editor
  test_sources += files(
    'editor/display.c',
    'editor/test_application.c',
    'editor/test_advice.c',
    'editor/test_behaviour.c',
    'editor/test_behaviour_page.c',
    'editor/test_cast_card.c',
    'editor/test_cast_grid.c',
    'editor/test_characters_page.c',
    'editor/test_coverage.c',
    'editor/test_crash.c',
    'editor/test_encoding_dialog.c',
  'editor/test_item_list.c',
    'editor/test_map.c',
    'editor/test_outcomes.c',
    'editor/test_play_views.c',
    'editor/test_playtest.c',
    'editor/test_popovers.c',
    'editor/test_scenarios_page.c',
    'editor/test_scopes.c',
    'editor/test_sentences.c',
    'editor/test_session.c',
    'editor/test_ties_panel.c',
    'editor/test_training_panel.c',
    'editor/test_window.c',
    'editor/traits/page.c',
    'editor/traits/test_inspector.c',
    'editor/traits/test_layout.c',
    'editor/traits/test_page.c',
  )
  test_deps += [editor_dep, x11_dep]
  programs += editor_exe
endif

test_args = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
]
if get_option('b_sanitize') != 'none'
  test_args += '-DSANITIZED'
endif

german = custom_target(
  output: 'de_DE.UTF-8',
  command: [localedef, '-i', 'de_DE', '-f', 'UTF-8', '@OUTPUT@'],
  build_by_default: get_option('tests').enabled(),
)

test_exe = executable(
  'mien-tests', test_sources,
  c_args: test_args,
  dependencies: test_deps,
)
test('mien', test_exe, depends: programs + german, timeout: 0)

if has_editor
  executable(
    'mien-picture', 'pictures/take.c', 'editor/display.c', 'support/scratch.c',
    c_args: test_args,
    dependencies: [editor_dep, x11_dep, check_dep],
    build_by_default: false,
  )
endif
