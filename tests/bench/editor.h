/* What the editor's benchmarks share. */
#ifndef BENCH_EDITOR_H
#define BENCH_EDITOR_H

#include "editor/widgets/ui.h"
#include "editor/window/window.h"
#include "tests/bench/bench.h"

GtkWidget *find_named(GtkWidget *at, const char *name);
void turn_to(MienWindow *window, const char *page);

/* Adds the Playtest page's rows to the table. Returns false if the play went wrong. */
bool bench_playtest(const Table *table, AdwApplication *application);

#endif
