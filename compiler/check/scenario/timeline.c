/* Reads a scenario's <at> elements. */
#include "compiler/check/scenario/reader.h"

static void read_who(const ScenarioReader *reader, const Node *node, Cue *cue)
{
    cue->who = read_group(reader, node_attribute(node, FIELD_WHO));
    if (!node_written(node, FIELD_WHO) && !node_written(node->parent, FIELD_EACH_ENTITY)) {
        hint(report(reader->builder->diagnostics, node_place(node), CODE_MISSING,
                    "<%s> needs the attribute 'who'", element_spec(node->element)->name),
             "add who=\"...\", or each=\"...\" to the <at>");
    }
}

static void read_move(const ScenarioReader *reader, const Node *node, Cue *cue)
{
    cue->facing = optional_number(node, FIELD_FACING);
    cue->walks = node_number(node, FIELD_WALK) != 0;
    cue->area = read_area(reader, node, FIELD_DESTINATION);
    if (!node_written(node, FIELD_DESTINATION) && !node_written(node, FIELD_X) &&
        !node_written(node, FIELD_Y) && !node_written(node, FIELD_FACING)) {
        hint(report(reader->builder->diagnostics, node_place(node), CODE_MISSING,
                    "<move> does not say where to"),
             "add to=\"...\" for a place, or x and y, or facing");
    }
}

static void read_force(const ScenarioReader *reader, const Node *node, Cue *cue)
{
    Builder *builder = reader->builder;
    const Attribute *action = node_attribute(node, FIELD_ACTION);
    const Attribute *target = node_attribute(node, FIELD_FORCE_TARGET);
    if (action) {
        Place place = attribute_place(action);
        cue->action = registry_resolve(builder, &builder->project->actions, action->text, place);
        check_taken(reader, (const Named *)cue->action, place);
    }
    /* With no such entity, this wraps round to MIEN_NONE. */
    const char *id = target ? target->text : "";
    cue->target = GPOINTER_TO_UINT(g_hash_table_lookup(reader->scenario->cast, id)) - 1;
    if (target && cue->target == MIEN_NONE) {
        report_not_spawned(reader, id, attribute_place(target));
    }
    bool needs_target = cue->action && cue->action->sort != MIEN_SORT_NOBODY;
    if (needs_target && !node_written(node, FIELD_FORCE_TARGET)) {
        hint(report(builder->diagnostics, node_place(node), CODE_NO_TARGET,
                    "'%s' is done to a target", cue->action->named.id),
             "add target=\"...\" with the id of a spawn");
    } else if (cue->action && !needs_target) {
        forbid_fields(reader->builder, node, (Field[]){FIELD_FORCE_TARGET, FIELD_END},
                      "an action that has a target");
    }
}

/* False if the node is an effect or a note. */
static bool read_cue(const ScenarioReader *reader, const Node *node, Cue *cue)
{
    switch (node->element) {
    case ELEMENT_SPAWN:
    case ELEMENT_CROWD:
        *cue = (Cue){CUE_SPAWN, .spawn = read_spawn(reader, node)};
        return true;
    case ELEMENT_SKIP:
        *cue = (Cue){CUE_SKIP, .length = time_of_seconds(node_number(node, FIELD_SKIP_LENGTH))};
        return true;
    case ELEMENT_MOVE:
        *cue = (Cue){.kind = CUE_MOVE};
        read_move(reader, node, cue);
        break;
    case ELEMENT_FORCE:
        *cue = (Cue){.kind = CUE_FORCE};
        read_force(reader, node, cue);
        break;
    case ELEMENT_PACE:
        *cue = (Cue){CUE_PACE, .beats = (uint32_t)node_number(node, FIELD_BEATS)};
        check_whole(reader->builder, node, FIELD_BEATS);
        break;
    case ELEMENT_DESPAWN:
        *cue = (Cue){CUE_DESPAWN, .is_for_good = node_number(node, FIELD_FOR_GOOD) != 0};
        break;
    default:
        return false;
    }
    read_who(reader, node, cue);
    return true;
}

/* Effects in a row form one cue, which reads all its inputs before it writes anything. */
static void add_effect(const ScenarioReader *reader, Moment *moment, Effect *effect)
{
    Cue *run = list_item(moment->cues, moment->cues->len - 1);
    if (!run || !run->effects) {
        run = POOL_NEW(reader->builder->pool, Cue, 1);
        *run = (Cue){CUE_EFFECTS, .effects = pool_list(reader->builder->pool)};
        g_ptr_array_add(moment->cues, run);
    }
    check_effect(reader, effect);
    g_ptr_array_add(run->effects, effect);
}

static void read_cues(const ScenarioReader *reader, const Node *node, Moment *moment,
                      Context context)
{
    context.inputs = NULL;
    context.wanted = WANT_VALUE;
    const GPtrArray *effects = read_effects(reader->builder, node, context);
    guint next = 0;
    for (const Node *child = node->first_child; child; child = child->next) {
        Effect *effect = list_item(effects, next);
        Cue cue;
        if (effect && effect->node == child) {
            add_effect(reader, moment, effect);
            next++;
        } else if (read_cue(reader, child, &cue)) {
            g_ptr_array_add(moment->cues, pool_copy(reader->builder->pool, &cue, sizeof cue));
        }
    }
}

static Moment *read_moment(const ScenarioReader *reader, const Node *node)
{
    Context context = scenario_context(reader, node_written(node, FIELD_EACH_ENTITY) != NULL);
    Moment *moment = POOL_NEW(reader->builder->pool, Moment, 1);
    moment->time = time_of_seconds(node_number(node, FIELD_TIME));
    moment->every = time_of_seconds(node_number(node, FIELD_EVERY));
    moment->until = time_of_seconds(node_number(node, FIELD_UNTIL));
    moment->story = node_text(node, FIELD_STORY, NULL);
    moment->each = read_probe(reader, node_attribute(node, FIELD_EACH_ENTITY), context);
    moment->condition = read_probe(reader, node_attribute(node, FIELD_IF), context);
    moment->cues = pool_list(reader->builder->pool);
    read_cues(reader, node, moment, context);
    check_story(reader->builder, node, !context.lacks_self, false);
    if (!node_written(node, FIELD_EVERY)) {
        forbid_fields(reader->builder, node, (Field[]){FIELD_UNTIL, FIELD_END}, "'every'");
    }
    /* A scenario may end before the timeline that it inherits does, so only its own times are
     * checked. */
    if (node->parent == reader->scenario->named.node) {
        check_in_time(reader, node, FIELD_TIME);
    }
    return moment;
}

void read_timeline(const ScenarioReader *reader)
{
    reader->scenario->timeline = pool_list(reader->builder->pool);
    FOR_EACH (const Node, node, reader->nodes) {
        if (node->element == ELEMENT_AT) {
            g_ptr_array_add(reader->scenario->timeline, read_moment(reader, node));
        }
    }
}
