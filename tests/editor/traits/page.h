/* Points at parts of the trait graph, for tests that use the real pointer. */
#ifndef TESTS_EDITOR_TRAITS_PAGE_H
#define TESTS_EDITOR_TRAITS_PAGE_H

#include "editor/traits/graph.h"
#include "tests/editor/display.h"

graphene_point_t on_graph(const char *id, GraphPart part);
void click_on_graph(const char *id, GraphPart part);
void click_weight(const char *trait, const char *from);

/* Drags from one trait's port to another trait. */
void drag_link(const char *from, const char *to);

#endif
