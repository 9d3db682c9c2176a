/* Plans the change that puts many characters in a scenario at once. */
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

#include <math.h>

/* The distance between neighbours, for those who are put in no place. */
#define SPACING 2

static const char *setting_of(const Change *change, Field field)
{
    for (int i = 0; i < MOST_SETTINGS; i++) {
        if (change->settings[i].field == field) {
            return change->settings[i].text;
        }
    }
    return NULL;
}

static double number_of(const Change *change, Field field)
{
    double value = 0;
    const char *text = setting_of(change, field);
    return text && number_parse(text, NUMBER_PLAIN, &value) == NUMBER_OK ? value : 0;
}

/* Those whom the scenario has already are left where they are. */
static GPtrArray *list_newcomers(const Planner *planner, char **ids)
{
    g_autoptr(GPtrArray) parts = scenario_nodes((const Scenario *)planner->named);
    g_autoptr(GHashTable) present = id_table_new();
    FOR_EACH (const Node, part, parts) {
        if (part->element == ELEMENT_SPAWN && spawn_id(part)) {
            g_hash_table_add(present, (void *)spawn_id(part));
        }
    }
    GPtrArray *newcomers = g_ptr_array_new();
    for (; *ids; ids++) {
        if (**ids && g_hash_table_add(present, *ids)) {
            g_ptr_array_add(newcomers, *ids);
        }
    }
    return newcomers;
}

void plan_spawns(Planner *planner)
{
    const Change *change = planner->change;
    if (change->at.element != ELEMENT_SCENARIO || !targets_definition(planner)) {
        plan_refuse(planner->plan, "Characters can be placed only in a scenario.");
        return;
    }
    g_auto(GStrv) ids = g_strsplit(change->text ? change->text : "", "\n", -1);
    g_autoptr(GPtrArray) newcomers = list_newcomers(planner, ids);
    g_autoptr(GString) xml = g_string_new(NULL);
    const char *place = setting_of(change, FIELD_PLACE);
    guint across = (guint)ceil(sqrt(newcomers->len));
    FOR_EACH (const char, id, newcomers) {
        guint row = id_at / across;
        double middle = (across - 1) / 2.0;
        NumberText x =
            number_rounded(number_of(change, FIELD_X) + SPACING * (id_at % across - middle), 4);
        NumberText y = number_rounded(number_of(change, FIELD_Y) - SPACING * (row - middle), 4);
        g_autofree char *tag =
            markup_tag(ELEMENT_SPAWN, FIELD_SPAWN_WHO, id, FIELD_PLACE, place, FIELD_X,
                       place ? NULL : x.text, FIELD_Y, place ? NULL : y.text, FIELD_END);
        g_string_append_printf(xml, "\n%s", tag);
    }
    if (newcomers->len == 0) {
        plan_refuse(planner->plan, "All of them are in the scenario already.");
    } else if (require_element(planner)) {
        markup_insert(planner->plan, planner->node, ELEMENT_SPAWN, NULL, xml->str + 1);
    }
}
