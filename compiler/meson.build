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
  'check/attributes.c',
  'check/behaviour_ids.c',
  'check/behaviours.c',
  'check/cast.c',
  'check/characters.c',
  'check/choices.c',
  'check/criteria.c',
  'check/cycle.c',
  'check/effects.c',
  'check/include_only.c',
  'check/links.c',
  'check/models.c',
  'check/policies.c',
  'check/populations.c',
  'check/rules.c',
  'check/scenario/expectations.c',
  'check/scenario/probes.c',
  'check/scenario/scenario.c',
  'check/scenario/stage.c',
  'check/scenario/timeline.c',
  'check/scenario/training.c',
  'check/sets.c',
  'check/switch_off.c',
  'check/ties.c',
  'check/traits.c',
  'check/weights.c',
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
  'edit/plan.c',
  'edit/probe.c',
  'edit/references.c',
  'edit/uses.c',
  'emit/behaviours.c',
  'emit/characters.c',
  'emit/choices.c',
  'emit/code.c',
  'emit/names.c',
  'emit/policies.c',
  'emit/populations.c',
  'emit/rules.c',
  'emit/scenarios.c',
  'emit/tables.c',
  'emit/traits.c',
  'expr/curves.c',
  'expr/expression.c',
  'expr/functions.c',
  'expr/lexer.c',
  'expr/names.c',
  'expr/option_score.c',
  'expr/parser.c',
  'expr/queries.c',
  'expr/subjects.c',
  'expr/words.c',
  'lint/reserved_ids.c',
  'lint/ruled_out.c',
  'lint/sorts.c',
  'lint/times.c',
  'lint/top_scores.c',
  'lower/conflict.c',
  'lower/drift.c',
  'lower/effect_index.c',
  'lower/flatten.c',
  'lower/heirs.c',
  'lower/interval.c',
  'lower/levels.c',
  'lower/monotonicity.c',
  'lower/number.c',
  'lower/order.c',
  'lower/ranges.c',
  'lower/size_estimate.c',
  'lower/solve.c',
  'model/behaviour.c',
  'model/builder.c',
  'model/characters.c',
  'model/expressions.c',
  'model/named.c',
  'model/origin.c',
  'model/policy.c',
  'model/project.c',
  'model/resolve.c',
  'model/scenario.c',
  'model/traits.c',
  'schema/elements.c',
  'schema/fields.c',
  'source/diagnostics.c',
  'source/file_kind.c',
  'source/includes.c',
  'source/library.c',
  'source/node.c',
  'source/node_read.c',
  'source/number.c',
  'source/output.c',
  'source/place.c',
  'source/pool.c',
  'source/sheet.c',
  'source/source.c',
  'source/spans.c',
  'source/suggest.c',
  'source/text.c',
  'source/value.c',
  'source/weights_file.c',
  'source/xml.c',
  'source/xml_writer.c',
)
libcompiler = static_library('mien-compiler', compiler_sources, dependencies: compiler_needs)
compiler_dep = declare_dependency(link_with: libcompiler, dependencies: compiler_needs)
