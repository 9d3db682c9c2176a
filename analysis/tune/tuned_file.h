/* The file of overrides that tuning writes, and the project as it would be with that file. */
#ifndef ANALYSIS_TUNE_TUNED_FILE_H
#define ANALYSIS_TUNE_TUNED_FILE_H

#include "analysis/tune/tune.h"

typedef struct TunedFile TunedFile;

/* Reads an earlier tuning, if the output is one. The request must outlive the result. */
TunedFile *tuned_file_open(const TuneRequest *request, GError **error);
void tuned_file_free(TunedFile *file);

/* These take a value for each parameter, and may be called from any thread. */
char *tuned_file_text(const TunedFile *file, const double *values);
Compilation *tuned_file_compile(const TunedFile *file, const double *values);

/* Puts the text in the file's own encoding. */
GBytes *tuned_file_encode(const TunedFile *file, const char *text, GError **error);

/* Whether the project includes the file. If not, the file includes the project. */
bool tuned_file_is_included(const TunedFile *file);

/* Fails unless the file can change every parameter. */
bool tuned_file_check(const TunedFile *file, GError **error);

/* Gives the text of a parameter's attribute, which other parameters may share. */
char *parameter_attribute_text(const GArray *parameters, const double *values, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TunedFile, tuned_file_free)

#endif
