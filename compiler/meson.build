config = configuration_data()
config.set_quoted('PROJECT_VERSION', meson.project_version())

# The way from the installed program to the installed library, whatever the prefix becomes.
bin_parts = (get_option('prefix') / get_option('bindir')).split('/')
library_parts = (get_option('prefix') / library_dir).split('/')
shared_parts = 0
foreach i : range(bin_parts.length())
  if shared_parts == i and bin_parts[i] == library_parts.get(i, '/')
    shared_parts += 1
  endif
endforeach
way = []
foreach i : range(shared_parts, bin_parts.length())
  way += '..'
endforeach
foreach i : range(shared_parts, library_parts.length())
  way += library_parts[i]
endforeach
config.set_quoted('LIBRARY_FROM_BINDIR', '/'.join(way))
configure_file(output: 'config.h', configuration: config)

compiler_needs = declare_dependency(
  compile_args: [
    '-D_XOPEN_SOURCE=700',
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  ],
  include_directories: include_directories('..', '.'),
  dependencies: [
    runtime_dep,
    dependency('glib-2.0', version: '>=2.74', include_type: 'system'),
    dependency('libxml-2.0', version: '>=2.9.14', include_type: 'system'),
    cc.find_library('csv', has_headers: 'csv.h'),
    cc.find_library('m', required: false),
  ],
)

compiler_sources = files(
  'cast.c',
  'catalog.c',
  'characters.c',
  'choices.c',
  'conflict.c',
  'criteria.c',
  'curves.c',
  'cycle.c',
  'declare.c',
  'definitions.c',
  'diagnostics.c',
  'driver.c',
  'edit/address.c',
  'edit/cells.c',
  'edit/change.c',
  'edit/change_add.c',
  'edit/change_field.c',
  'edit/change_link.c',
  'edit/change_part.c',
  'edit/change_rename.c',
  'edit/change_replace.c',
  'edit/disk.c',
  'edit/document.c',
  'edit/markup.c',
  'edit/mentions.c',
  'edit/plan.c',
  'edit/probe.c',
  'edit/references.c',
  'edit/uses.c',
  'effects.c',
  'elements.c',
  'emit_cast.c',
  'emit_choices.c',
  'emit_code.c',
  'emit_motives.c',
  'emit_names.c',
  'emit_policies.c',
  'emit_populations.c',
  'emit_rules.c',
  'emit_scenarios.c',
  'emit_traits.c',
  'expression.c',
  'fields.c',
  'flatten.c',
  'forecast.c',
  'functions.c',
  'header.c',
  'includes.c',
  'lexer.c',
  'library.c',
  'links.c',
  'models.c',
  'motives.c',
  'node.c',
  'node_read.c',
  'number.c',
  'option_score.c',
  'order.c',
  'output.c',
  'parser.c',
  'partial.c',
  'place.c',
  'policies.c',
  'pool.c',
  'populations.c',
  'preview.c',
  'project.c',
  'queries.c',
  'remedies.c',
  'rules.c',
  'scenario.c',
  'scenario_expect.c',
  'scenario_lessons.c',
  'scenario_probes.c',
  'scenario_stage.c',
  'scenario_timeline.c',
  'settle.c',
  'sheet.c',
  'slopes.c',
  'source.c',
  'spans.c',
  'stories.c',
  'subjects.c',
  'suggest.c',
  'tables.c',
  'text.c',
  'ties.c',
  'tools/emotionml.c',
  'tools/export_cast.c',
  'tools/export_emotions.c',
  'tools/export_graph.c',
  'tools/fit.c',
  'tools/fit_correlations.c',
  'tools/fit_override.c',
  'tools/fit_scores.c',
  'tools/fit_targets.c',
  'tools/markup.c',
  'tools/moments.c',
  'tools/regression.c',
  'tools/scores.c',
  'tools/starter.c',
  'tools/vocabulary_read.c',
  'tools/vocabulary_write.c',
  'value.c',
  'weights.c',
  'without.c',
  'words.c',
  'xml.c',
  'xsd.c',
)
libcompiler = static_library('mien-compiler', compiler_sources, dependencies: compiler_needs)
compiler_dep = declare_dependency(link_with: libcompiler, dependencies: compiler_needs)
