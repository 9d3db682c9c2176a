/* Tests the map widget by itself. */
#include "editor/widgets/map/map.h"
#include "tests/editor/display.h"

#include <math.h>

enum { ANN = 1, BOB, YARD };

static Scene *yard(double ann_x)
{
    Scene *scene = scene_new();
    scene_add(scene, &(Mark){MARK_CHARACTER, ANN, ann_x, .name = "<Ann>", .caption = "waits"});
    scene_add(scene, &(Mark){MARK_CHARACTER, BOB, 10, 4, .name = "Bob"});
    scene_add(scene, &(Mark){MARK_PLACE, YARD, .radius = 5, .name = "Yard"});
    scene_add(scene, &(Mark){MARK_THING, .x = NAN});
    return scene;
}

static MienMap *open_map(void)
{
    display_open(NULL);
    MienMap *map = MIEN_MAP(map_new("Map", MAP_DRAG_PANS));
    gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", map_with_buttons(map),
                                    "default-width", 1100, "default-height", 700, NULL));
    map_show(map, yard(0));
    await_dialog();
    return MIEN_MAP(widget("Map"));
}

TEST(the_map_picks_follows_pans_and_fits)
{
    MienMap *map = open_map();
    GtkWidget *view = GTK_WIDGET(map);
    graphene_point_t fitted = map_locate(map, 10, 4);
    click_at(view, map_locate(map, -3, 0));
    ck_assert_uint_eq(map_selected(map), YARD);
    click_at(view, fitted);
    ck_assert_uint_eq(map_selected(map), BOB);
    press("Left");
    ck_assert_uint_eq(map_selected(map), ANN);

    map_follow(map, true);
    map_show(map, yard(500));
    ck_assert_float_eq_tol(map_locate(map, 500, 0).x, (float)gtk_widget_get_width(view) / 2, 1);
    drag(view, GRAPHENE_POINT_INIT(100, 100), GRAPHENE_POINT_INIT(160, 100));
    map_show(map, yard(0));
    ck_assert_float_eq_tol(map_locate(map, 500, 0).x, (float)gtk_widget_get_width(view) / 2 + 60,
                           1);
    click("Fit the map");
    ck_assert_float_eq_tol(map_locate(map, 10, 4).x, fitted.x, 1);
}
