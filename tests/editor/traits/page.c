#include "tests/editor/traits/page.h"

graphene_point_t on_graph(const char *id, GraphPart part)
{
    graphene_point_t point;
    display_settle();
    ck_assert_msg(graph_locate(MIEN_GRAPH(widget("Trait graph")), id, part, &point),
                  "%s is not on the graph", id);
    return point;
}

void click_on_graph(const char *id, GraphPart part)
{
    click_at(widget("Trait graph"), on_graph(id, part));
}

void click_weight(const char *trait, const char *from)
{
    graphene_point_t point;
    ck_assert_msg(graph_locate_weight(MIEN_GRAPH(widget("Trait graph")), trait, from, &point),
                  "the weight from %s to %s is not on the graph", from, trait);
    click_at(widget("Trait graph"), point);
}

void drag_link(const char *from, const char *to)
{
    drag(widget("Trait graph"), on_graph(from, GRAPH_PORT), on_graph(to, GRAPH_TITLE));
}
