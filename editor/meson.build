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

# The model is built without GTK's headers, so that it cannot come to depend on them.
model_sources = files(
  'model/cast/column.c',
  'model/cast/comparison.c',
  'model/cast/face_pose.c',
  'model/cast/grid.c',
  'model/cast/grid_arrange.c',
  'model/cast/grid_edit.c',
  'model/cast/import.c',
  'model/cast/import_rows.c',
  'model/cast/neighbourhood.c',
  'model/cast/sketch.c',
  'model/cast/slider_rows.c',
  'model/cast/solo.c',
  'model/cast/values.c',
  'model/build.c',
  'model/curve_draft.c',
  'model/draft.c',
  'model/edited_scenario.c',
  'model/examples.c',
  'model/form_fields.c',
  'model/journal.c',
  'model/labels.c',
  'model/node_problems.c',
  'model/plan_tree.c',
  'model/play/batch.c',
  'model/play/playback.c',
  'model/play/playback_commands.c',
  'model/play/playtest.c',
  'model/play/runner.c',
  'model/play/trainer.c',
  'model/play/trainer_run.c',
  'model/preferences.c',
  'model/sample.c',
  'model/scenario_labels.c',
  'model/scores.c',
  'model/session.c',
  'model/session_files.c',
  'model/session_preview.c',
  'model/session_select.c',
  'model/snapshot.c',
  'model/suggestions.c',
  'model/traits/gallery.c',
  'model/traits/inputs.c',
  'model/traits/layout.c',
  'model/traits/layout_place.c',
  'model/traits/layout_routes.c',
  'model/traits/matrix.c',
  'model/traits/ripple.c',
  'model/traits/tree.c',
  'model/untitled.c',
)
model_needs = [analysis_dep, dependency('gio-2.0', include_type: 'system'), sqlite_dep]
libeditor_model = static_library('mien-editor-model', model_sources, dependencies: model_needs)

editor_needs = declare_dependency(
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  link_with: libeditor_model,
  dependencies: [model_needs, adwaita_dep],
)

editor_sources = files(
  'behaviour/outline.c',
  'behaviour/page.c',
  'behaviour/plan_panel.c',
  'behaviour/scores_panel.c',
  'behaviour/training_panel.c',
  'characters/cast_list.c',
  'characters/character_card.c',
  'characters/character_panel.c',
  'characters/compare_panel.c',
  'characters/grid/encoding_picker.c',
  'characters/grid/grid_commands.c',
  'characters/grid/grid_draw.c',
  'characters/grid/grid_input.c',
  'characters/grid/grid_panel.c',
  'characters/grid/grid_view.c',
  'characters/grid/import_dialog.c',
  'characters/page.c',
  'characters/population_panel.c',
  'characters/sample_panel.c',
  'characters/slider_board.c',
  'characters/sliders.c',
  'characters/sliders_draw.c',
  'characters/sliders_entry.c',
  'characters/tie_form.c',
  'characters/ties_panel.c',
  'playtest/event_button.c',
  'playtest/gauges.c',
  'playtest/mind_list.c',
  'playtest/mind_panel.c',
  'playtest/page.c',
  'playtest/story_panel.c',
  'playtest/transport_bar.c',
  'playtest/trials_panel.c',
  'playtest/why_panel.c',
  'playtest/world_panel.c',
  'scenarios/inspector.c',
  'scenarios/lists.c',
  'scenarios/map.c',
  'scenarios/page.c',
  'scenarios/tools.c',
  'traits/graph.c',
  'traits/graph_draw.c',
  'traits/graph_edges.c',
  'traits/graph_input.c',
  'traits/graph_view.c',
  'traits/inputs_panel.c',
  'traits/inspector.c',
  'traits/library_browser.c',
  'traits/library_card.c',
  'traits/link_popovers.c',
  'traits/outline.c',
  'traits/page.c',
  'traits/weight_grid.c',
  'traits/weight_grid_draw.c',
  'traits/weights_view.c',
  'widgets/card.c',
  'widgets/card_parts.c',
  'widgets/charts.c',
  'widgets/completion.c',
  'widgets/curve_editor.c',
  'widgets/curve_editor_draw.c',
  'widgets/dialogs.c',
  'widgets/drawn_list.c',
  'widgets/element_editor.c',
  'widgets/face/face.c',
  'widgets/face/features.c',
  'widgets/field_input.c',
  'widgets/form.c',
  'widgets/item_list.c',
  'widgets/link_button.c',
  'widgets/map/draw.c',
  'widgets/map/input.c',
  'widgets/map/labels.c',
  'widgets/map/map.c',
  'widgets/map/scene.c',
  'widgets/map/shapes.c',
  'widgets/map/sight.c',
  'widgets/paint.c',
  'widgets/row_list.c',
  'widgets/stray_motion.c',
  'widgets/time_strip.c',
  'widgets/ui.c',
  'widgets/ui_picker.c',
  'window/actions.c',
  'window/application.c',
  'window/encoding_dialog.c',
  'window/example_card.c',
  'window/files.c',
  'window/pages.c',
  'window/problems.c',
  'window/welcome.c',
  'window/window.c',
)
resources = import('gnome').compile_resources('resources', 'data/resources.xml', source_dir: 'data')

# Whole, as nothing refers to the resources: they register themselves.
libeditor = static_library('mien-editor', editor_sources, resources, dependencies: editor_needs)
editor_dep = declare_dependency(link_whole: libeditor, dependencies: editor_needs)
editor_exe = executable('mien-editor', 'main.c', dependencies: editor_dep, install: true)

install_subdir('../docs', install_dir: get_option('datadir') / 'doc' / 'mien') # for Help
install_man('data/mien-editor.1')
install_data('data/org.mien.Editor.desktop', install_dir: get_option('datadir') / 'applications')
install_data(
  'data/org.mien.Editor.svg',
  install_dir: get_option('datadir') / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
run_command(link_library, meson.current_build_dir() / 'mien-library', check: true)
