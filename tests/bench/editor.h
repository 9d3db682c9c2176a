/* What the editor's benchmarks share. */
#ifndef BENCH_EDITOR_H
#define BENCH_EDITOR_H

#include "editor/widgets/ui.h"
#include "editor/window/window.h"
#include "tests/bench/bench.h"

GtkWidget *find_named(GtkWidget *at, const char *name);
void turn_to(MienWindow *window, const char *page);

/* Adds its rows, and gives false if the work came out wrong. */
bool bench_playtest(const Table *table, AdwApplication *application);

#endif
