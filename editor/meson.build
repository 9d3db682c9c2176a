# A game that takes Mien as a subproject builds the editor only if it asks for it.
if meson.is_subproject() and get_option('editor').auto()
  subdir_done()
endif

adwaita_dep = dependency(
  'libadwaita-1', version: '>=1.2', required: get_option('editor'), include_type: 'system',
)
sqlite_dep = dependency(
  'sqlite3', version: '>=3.38', required: get_option('editor'), include_type: 'system',
)
has_editor = adwaita_dep.found() and sqlite_dep.found()
if not has_editor
  subdir_done()
endif

editor_needs = declare_dependency(
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [playtest_dep, adwaita_dep, sqlite_dep],
)

editor_sources = files(
  'application.c',
  'model/batch.c',
  'model/draft.c',
  'model/journal.c',
  'model/layout.c',
  'model/layout_place.c',
  'model/neighbourhood.c',
  'model/offers.c',
  'model/plan_tree.c',
  'model/playtest.c',
  'model/runner.c',
  'model/runner_hands.c',
  'model/runner_stage.c',
  'model/sample.c',
  'model/scores.c',
  'model/scratch.c',
  'model/session.c',
  'model/session_files.c',
  'model/session_select.c',
  'model/session_trial.c',
  'model/sketch.c',
  'model/snapshot.c',
  'model/stage.c',
  'model/stage_words.c',
  'model/trainer.c',
  'model/trainer_run.c',
  'model/wording.c',
  'pages/behaviour_outline.c',
  'pages/behaviour_page.c',
  'pages/cast_table.c',
  'pages/character_panel.c',
  'pages/characters_page.c',
  'pages/compare_panel.c',
  'pages/draw_panel.c',
  'pages/inspector.c',
  'pages/library_browser.c',
  'pages/links_panel.c',
  'pages/outline.c',
  'pages/plan_panel.c',
  'pages/playtest/event_button.c',
  'pages/playtest/gauges.c',
  'pages/playtest/mind_list.c',
  'pages/playtest/mind_panel.c',
  'pages/playtest/story_panel.c',
  'pages/playtest/transport_bar.c',
  'pages/playtest/trials_panel.c',
  'pages/playtest/why_panel.c',
  'pages/playtest/world_panel.c',
  'pages/playtest_page.c',
  'pages/population_panel.c',
  'pages/problems.c',
  'pages/scenario_ground.c',
  'pages/scenario_inspector.c',
  'pages/scenario_lists.c',
  'pages/scenario_tools.c',
  'pages/scenarios_page.c',
  'pages/scores_panel.c',
  'pages/tie_form.c',
  'pages/ties_panel.c',
  'pages/training_panel.c',
  'pages/traits_page.c',
  'pages/welcome.c',
  'widgets/card.c',
  'widgets/card_parts.c',
  'widgets/charts.c',
  'widgets/completion.c',
  'widgets/curve_editor.c',
  'widgets/curve_editor_draw.c',
  'widgets/dialogs.c',
  'widgets/element_editor.c',
  'widgets/field_input.c',
  'widgets/form.c',
  'widgets/graph.c',
  'widgets/graph_draw.c',
  'widgets/graph_edges.c',
  'widgets/graph_input.c',
  'widgets/link_button.c',
  'widgets/map.c',
  'widgets/map_draw.c',
  'widgets/map_input.c',
  'widgets/map_labels.c',
  'widgets/map_scene.c',
  'widgets/map_shapes.c',
  'widgets/map_sight.c',
  'widgets/paint.c',
  'widgets/rows.c',
  'widgets/row_list.c',
  'widgets/sliders.c',
  'widgets/sliders_draw.c',
  'widgets/time_strip.c',
  'widgets/ui.c',
  'widgets/ui_picker.c',
  'window.c',
  'window_actions.c',
  'window_files.c',
  'window_pages.c',
)
resources = import('gnome').compile_resources('resources', 'data/resources.xml', source_dir: 'data')

# Whole, as nothing refers to the resources: they register themselves.
libeditor = static_library('mien-editor', editor_sources, resources, dependencies: editor_needs)
editor_dep = declare_dependency(link_whole: libeditor, dependencies: editor_needs)
editor_exe = executable('mien-editor', 'main.c', dependencies: editor_dep, install: true)

install_man('data/mien-editor.1')
install_data('data/org.mien.Editor.desktop', install_dir: get_option('datadir') / 'applications')
install_data(
  'data/org.mien.Editor.svg',
  install_dir: get_option('datadir') / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
run_command(link_library, meson.current_build_dir() / 'mien-library', check: true)
