/* Finding a play's figures, and asking about them. */
#include "playtest/sim/counts.h"
#include "runtime/src/tools.h"

#include <math.h>

Figure *play_entity(const Play *play, mien_entity entity)
{
    return g_hash_table_lookup(play->by_entity, GUINT_TO_POINTER(entity));
}

Figure *play_entity_called(const Play *play, const char *id)
{
    guint found = id ? GPOINTER_TO_UINT(g_hash_table_lookup(play->scenario->cast, id)) : 0;
    return found ? &play->figures[found - 1] : NULL;
}

const Figure *play_player(const Play *play)
{
    FOR_EACH (const Spawn, spawn, play->scenario->roster) {
        const Figure *figure = &play->figures[spawn->slots.first];
        if (node_number(spawn->node, FIELD_CONTROLLED) != 0 && spawn->slots.count > 0 &&
            figure->entity) {
            return figure;
        }
    }
    return NULL;
}

double figure_heading(const Figure *figure)
{
    return atan2(figure->facing.y, figure->facing.x) * 180 / G_PI;
}

char *figure_name(const Figure *figure)
{
    const Spawn *spawn = figure->spawn;
    const char *name = node_text(spawn->node, FIELD_NAME, NULL);
    if (name && spawn->node->element == ELEMENT_CROWD) {
        return g_strdup_printf("%s %u", name, figure->slot - spawn->slots.first + 1);
    }
    /* Two copies of one definition would otherwise share its name. */
    if (!name && spawn->who && g_ascii_strcasecmp(spawn->who->named.id, figure->id) == 0) {
        name = spawn->who->named.name;
    }
    return g_strdup(name && *name ? name : figure->id);
}

static float run_probe(Play *play, const Probe *probe, const Figure *self, const Figure *target,
                       const Figure *owner)
{
    const float *inputs = probe->reads_tallies ? counts_inputs(play, owner) : NULL;
    return mien_probe(play->world, probe->program, self ? self->entity : 0,
                      target ? target->entity : 0, inputs,
                      inputs ? play->scenario->tallies->len * MEASURE_COUNT : 0);
}

float play_probe(Play *play, const Probe *probe, const Figure *self, const Figure *target)
{
    return run_probe(play, probe, self, target, NULL);
}

float play_probe_own(Play *play, const Probe *probe, const Figure *self)
{
    return run_probe(play, probe, self, NULL, self);
}

bool play_would_choose(Play *play, const Figure *figure, mien_id choice, const Figure *target,
                       mien_decision *decision)
{
    uint32_t count = 0;
    return mien_explain(play->world, figure->entity, choice, target ? target->entity : 0, decision,
                        NULL, 0, &count) == MIEN_OK;
}

float play_probe_pair(Play *play, const Probe *probe, const Figure *self, const Figure *target)
{
    return run_probe(play, probe, self, target, self);
}

bool play_picks(Play *play, const Probe *each, const Figure *figure)
{
    return figure->entity && play_probe_own(play, each, figure) != 0;
}

bool play_in_group(Play *play, const Group *group, const Figure *figure)
{
    if (!figure) {
        return false;
    }
    for (guint i = 0; i < group->slots->len; i++) {
        Slots slots = g_array_index(group->slots, Slots, i);
        if (figure->slot >= slots.first && figure->slot < slots.first + slots.count) {
            return true;
        }
    }
    FOR_EACH (const Probe, kind, group->kinds) {
        if (play_probe(play, kind, figure, NULL) != 0) {
            return true;
        }
    }
    return false;
}
