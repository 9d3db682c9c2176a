style = configuration_data()
style.set_quoted('REPORT_STYLE', import('fs').read('report/style.css').replace('\n', '\\n'))
configure_file(output: 'report_style.h', configuration: style)

analysis_sources = files(
  'correlate/moments.c',
  'correlate/regression.c',
  'export/cast.c',
  'export/depfile.c',
  'export/emotions.c',
  'export/graph.c',
  'export/header.c',
  'export/junit.c',
  'export/reference_page.c',
  'export/xsd.c',
  'fit/correlation_table.c',
  'fit/edit.c',
  'fit/fit.c',
  'fit/from_correlations.c',
  'fit/from_scores.c',
  'fit/override.c',
  'fit/score_table.c',
  'import/emotionml.c',
  'import/starter.c',
  'import/vocabulary_read.c',
  'import/vocabulary_write.c',
  'profile/profiles.c',
  'profile/styles.c',
  'profile/subjects.c',
  'report/action_counts.c',
  'report/html.c',
  'report/page.c',
  'report/page_action_counts.c',
  'report/page_relationships.c',
  'report/page_time_series.c',
  'report/page_variety.c',
  'report/relationships.c',
  'report/report.c',
  'report/time_series.c',
  'report/training_page.c',
  'report/variety.c',
)
libanalysis = static_library('mien-analysis', analysis_sources, dependencies: playtest_dep)
analysis_dep = declare_dependency(link_with: libanalysis, dependencies: playtest_dep)
