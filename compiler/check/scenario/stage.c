/* Reads a scenario's map and cast: places, walls, spawns and gaits. */
#include "compiler/check/scenario/reader.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

/* ---- Places --------------------------------------------------------------------------------- */

static Area *area_new(Builder *builder, const Node *node)
{
    Area *area = POOL_NEW(builder->pool, Area, 1);
    area->x = node_number(node, FIELD_X);
    area->y = node_number(node, FIELD_Y);
    area->radius = node_number(node, FIELD_RADIUS);
    return area;
}

const Area *read_area(const ScenarioReader *reader, const Node *node, Field field)
{
    const Attribute *id = node_attribute(node, field);
    if (id) {
        forbid_fields(reader->builder, node, (Field[]){FIELD_X, FIELD_Y, FIELD_END},
                      "a position in place of a <place>");
        return registry_resolve(reader->builder, &reader->scenario->areas, id->text,
                                attribute_place(id));
    }
    bool has_position = node_written(node, FIELD_X) || node_written(node, FIELD_Y);
    return has_position ? area_new(reader->builder, node) : NULL;
}

static void read_wall(const ScenarioReader *reader, const Node *node)
{
    WallSegment wall = {
        .x1 = node_number(node, FIELD_X1),
        .y1 = node_number(node, FIELD_Y1),
        .x2 = node_number(node, FIELD_X2),
        .y2 = node_number(node, FIELD_Y2),
        .is_solid = node_number(node, FIELD_SOLID) != 0,
        .condition = read_probe(reader, node_attribute(node, FIELD_WALL_IF),
                                scenario_context(reader, false)),
    };
    g_array_append_val(reader->scenario->walls, wall);
}

/* ---- Spawns --------------------------------------------------------------------------------- */

static const char *definition_id(const Node *node)
{
    return node_text(node, FIELD_SPAWN_WHO, node_text(node, FIELD_POPULATION, ""));
}

static uint32_t headcount(const Node *node)
{
    return (uint32_t)MAX(node_number(node, FIELD_HEADCOUNT), 1);
}

/* Reads the attributes that refer to nothing else. */
static Spawn *spawn_new(Builder *builder, const Node *node)
{
    Spawn *spawn = POOL_NEW(builder->pool, Spawn, 1);
    spawn->node = node;
    spawn->id = spawn_id(node);
    spawn->name = node_text(node, FIELD_NAME, NULL);
    spawn->is_crowd = node->element == ELEMENT_CROWD;
    spawn->is_controlled = node_number(node, FIELD_CONTROLLED) != 0;
    spawn->facing = optional_number(node, FIELD_FACING);
    return spawn;
}

static void report_taken_id(const ScenarioReader *reader, const Node *node, const char *id)
{
    hint(report(reader->builder->diagnostics, node_place(node), CODE_DUPLICATE,
                "the id '%s' is already in use in this scenario", id),
         "give one of them an id of its own; a crowd's members take its id and a number");
}

static void declare_members(const ScenarioReader *reader, const Spawn *spawn)
{
    Scenario *scenario = reader->scenario;
    bool reported = false;
    for (uint32_t i = 0; i < spawn->slots.count; i++) {
        const char *id = spawn->is_crowd
                             ? pool_printf(reader->builder->pool, "%s%u", spawn->id, i + 1)
                             : spawn->id;
        g_ptr_array_add(scenario->cast_ids, (void *)id);
        void *number = GUINT_TO_POINTER(scenario->cast_ids->len);
        if (!g_hash_table_insert(scenario->cast, (void *)id, number) && !reported) {
            report_taken_id(reader, spawn->node, id);
            reported = true;
        }
    }
}

/* The timeline may spawn an id again, as long as it is the same kind and number of entities. */
static void declare_spawn(const ScenarioReader *reader, const Node *node)
{
    Scenario *scenario = reader->scenario;
    const char *id = spawn_id(node);
    const Spawn *earlier = id ? g_hash_table_lookup(scenario->by_id, id) : NULL;
    if (earlier &&
        (node->parent->element != ELEMENT_AT || earlier->node->element != node->element ||
         earlier->slots.count != headcount(node) ||
         !same_id(definition_id(earlier->node), definition_id(node)))) {
        report_taken_id(reader, node, id);
    }
    if (!id || earlier) {
        return;
    }
    Spawn *spawn = spawn_new(reader->builder, node);
    spawn->slots = (Slots){scenario->cast_ids->len, headcount(node)};
    spawn->who = g_hash_table_lookup(reader->builder->project->characters.by_id,
                                     node_text(node, FIELD_SPAWN_WHO, ""));
    spawn->population = g_hash_table_lookup(reader->builder->project->populations.by_id,
                                            node_text(node, FIELD_POPULATION, ""));
    if (spawn->slots.first + spawn->slots.count > MIEN_MAX_ENTITIES) {
        report_limit(reader->builder->diagnostics, node_place(node), "this scenario",
                     MIEN_MAX_ENTITIES, "entities");
        spawn->slots.count = 1;
    }
    g_hash_table_insert(scenario->by_id, (void *)id, spawn);
    g_ptr_array_add(scenario->roster, spawn);
    declare_members(reader, spawn);
}

static bool is_spawn(const Node *node)
{
    return node->element == ELEMENT_SPAWN || node->element == ELEMENT_CROWD;
}

static void declare_spawns(const ScenarioReader *reader)
{
    FOR_EACH (const Node, node, reader->nodes) {
        if (is_spawn(node)) {
            declare_spawn(reader, node);
        }
    }
    FOR_EACH (const Node, node, reader->nodes) {
        for (const Node *child = node->first_child; child; child = child->next) {
            if (is_spawn(child)) {
                declare_spawn(reader, child);
            }
        }
    }
}

static void *read_definition(const ScenarioReader *reader, const Node *node, Field field,
                             const Registry *registry)
{
    const Attribute *id = node_attribute(node, field);
    if (!id) {
        return NULL;
    }
    Named *named = registry_resolve(reader->builder, registry, id->text, attribute_place(id));
    check_taken(reader, named, attribute_place(id));
    return named;
}

static void read_sets(const ScenarioReader *reader, Spawn *spawn)
{
    Builder *builder = reader->builder;
    mien_scope scope = spawn_is_thing(spawn) ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    spawn->sets = pool_array(builder->pool, sizeof(Set));
    FOR_EACH_CHILD (node, spawn->node, ELEMENT_SET) {
        Set set;
        if (!read_set(builder, node, scope, &set) ||
            !check_taken(reader, &set.trait->named, node_place(node)) ||
            !check_value(builder, set.trait, set.value, set.place)) {
            continue;
        }
        if (!g_hash_table_add(seen, set.trait)) {
            hint(report(builder->diagnostics, node_place(node), CODE_DUPLICATE, "%s is set twice",
                        set.trait->named.id),
                 "remove one of the two");
        }
        g_array_append_val(spawn->sets, set);
    }
    if (spawn->sets->len > MIEN_MAX_SETS) {
        report_limit(builder->diagnostics, node_place(spawn->node), "this spawn", MIEN_MAX_SETS,
                     "sets");
    }
}

const Spawn *read_spawn(const ScenarioReader *reader, const Node *node)
{
    Builder *builder = reader->builder;
    Spawn *spawn = spawn_new(builder, node);
    spawn->slots = spawn->id ? scenario_slots(reader->scenario, spawn->id) : (Slots){0, 0};
    check_one_of(reader->builder, node, (Field[]){FIELD_SPAWN_WHO, FIELD_POPULATION, FIELD_END});
    check_whole(reader->builder, node, FIELD_HEADCOUNT);
    spawn->who = read_definition(reader, node, FIELD_SPAWN_WHO, &builder->project->characters);
    spawn->population =
        read_definition(reader, node, FIELD_POPULATION, &builder->project->populations);
    spawn->area = read_area(reader, node, FIELD_PLACE);
    Context context = scenario_context(reader, true);
    context.wanted = WANT_NUMBER;
    spawn->girth = read_probe(reader, node_attribute(node, FIELD_GIRTH), context);
    read_sets(reader, spawn);
    return spawn;
}

/* ---- Groups --------------------------------------------------------------------------------- */

void report_not_spawned(const ScenarioReader *reader, const char *id, Place place)
{
    Diagnostics *diagnostics = reader->builder->diagnostics;
    if (may_be_lost(reader->builder, NULL, id)) {
        return;
    }
    Suggestion suggestion = {.wanted = id};
    suggestion_offer_keys(&suggestion, reader->scenario->by_id, diagnostics);
    hint_suggestion(
        report(diagnostics, place, CODE_UNKNOWN_NAME, "the scenario spawns nobody called '%s'", id),
        &suggestion, "add a <spawn> with that id");
}

/* Whether any spawn is this definition or is like it. One drawn from a population might be. */
static bool may_be_cast(const ScenarioReader *reader, const Character *definition)
{
    FOR_EACH (const Spawn, spawn, reader->scenario->roster) {
        const Character *who = spawn->who;
        bool is_drawn = who == NULL;
        while (who && who != definition) {
            who = who->like;
        }
        if (who || is_drawn) {
            return true;
        }
    }
    return false;
}

static void add_to_group(const ScenarioReader *reader, Group *group, const Attribute *list,
                         const char *word)
{
    Builder *builder = reader->builder;
    Slots slots = scenario_slots(reader->scenario, word);
    if (slots.count > 0) {
        g_array_append_val(group->slots, slots);
        return;
    }
    const Character *definition = g_hash_table_lookup(builder->project->characters.by_id, word);
    if (definition ? may_be_cast(reader, definition)
                   : g_hash_table_contains(builder->project->tags, word)) {
        Step step = {.opcode = MIEN_OP_IS, .word = pool_text(builder->pool, word, strlen(word))};
        const Probe *kind = probe_of(reader, expression_of(builder, list, &step, 1));
        g_ptr_array_add(group->kinds, (void *)kind);
    } else {
        report_not_spawned(reader, word, attribute_place(list));
    }
}

const Group *read_group(const ScenarioReader *reader, const Attribute *list)
{
    if (!list) {
        return NULL;
    }
    Group *group = POOL_NEW(reader->builder->pool, Group, 1);
    *group =
        (Group){pool_array(reader->builder->pool, sizeof(Slots)), pool_list(reader->builder->pool)};
    /* A spawn's id may have spaces in it, so the whole list is tried as one id first. */
    if (scenario_slots(reader->scenario, list->text).count > 0) {
        add_to_group(reader, group, list, list->text);
        return group;
    }
    g_auto(GStrv) words = list_words(list);
    for (char **word = words; *word; word++) {
        add_to_group(reader, group, list, *word);
    }
    return group;
}

/* ---- Gaits ---------------------------------------------------------------------------------- */

static void add_gaits(const ScenarioReader *reader, Gait gait, const char *word, Place place)
{
    Builder *builder = reader->builder;
    GArray *gaits = reader->scenario->gaits;
    guint before = gaits->len;
    FOR_EACH (const Behaviour, action, builder->project->actions.list) {
        if (event_matches(action->event, word)) {
            gait.action = mien_id_of(action->named.id);
            g_array_append_val(gaits, gait);
        }
    }
    if (gaits->len == before) {
        registry_resolve(builder, &builder->project->actions, word, place);
    }
}

static void read_gait(const ScenarioReader *reader, const Node *node)
{
    const Attribute *speed = node_attribute(node, FIELD_SPEED);
    Gait gait = {.movement = (Movement)node_number(node, FIELD_GAIT_MOVE),
                 .area = read_area(reader, node, FIELD_PLACE),
                 .speed = speed ? speed->number : reader->scenario->settings.speed};
    if (gait.movement == MOVE_SHOVE) {
        forbid_fields(reader->builder, node, (Field[]){FIELD_PLACE, FIELD_END},
                      "another kind of 'move'");
    }
    const Attribute *list = node_attribute(node, FIELD_GAIT_ACTION);
    g_auto(GStrv) words = list_words(list);
    for (char **word = words; *word; word++) {
        add_gaits(reader, gait, *word, attribute_place(list));
    }
}

void read_stage(ScenarioReader *reader)
{
    Builder *builder = reader->builder;
    Scenario *scenario = reader->scenario;
    scenario->areas = registry_new(builder->pool, "place");
    scenario->walls = pool_array(builder->pool, sizeof(WallSegment));
    scenario->spawns = pool_list(builder->pool);
    scenario->roster = pool_list(builder->pool);
    scenario->by_id = pool_id_table(builder->pool);
    scenario->cast = pool_id_table(builder->pool);
    scenario->cast_ids = pool_list(builder->pool);
    scenario->gaits = pool_array(builder->pool, sizeof(Gait));
    FOR_EACH (const Node, node, reader->nodes) {
        Area *area = node->element == ELEMENT_PLACE ? area_new(builder, node) : NULL;
        if (area && named_init(builder, &area->named, node, NULL, true)) {
            registry_declare(builder, &scenario->areas, &area->named);
        }
    }
    declare_spawns(reader);
    FOR_EACH (const Node, node, reader->nodes) {
        if (is_spawn(node)) {
            g_ptr_array_add(scenario->spawns, (void *)read_spawn(reader, node));
        } else if (node->element == ELEMENT_WALL) {
            read_wall(reader, node);
        } else if (node->element == ELEMENT_GAIT) {
            read_gait(reader, node);
        }
    }
}
