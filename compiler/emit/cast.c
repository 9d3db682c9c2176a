/* Emits characters and things, with their ties and offers. */
#include "compiler/check/characters.h"
#include "compiler/emit/emit.h"

static int compare_sets(const void *left, const void *right)
{
    return (int)((const Set *)left)->trait->named.index -
           (int)((const Set *)right)->trait->named.index;
}

mien_span tables_keeps(Tables *tables, GArray *sets)
{
    g_array_sort(sets, compare_sets);
    uint32_t first = tables_count(tables, MIEN_KEEPS);
    for (guint i = 0; i < sets->len; i++) {
        const Set *set = &g_array_index(sets, Set, i);
        mien_keep keep = {set->trait->named.index, (float)set->value};
        tables_append(tables, MIEN_KEEPS, &keep, 1);
    }
    return tables_since(tables, MIEN_KEEPS, first);
}

static void emit_tie(Tables *tables, const Tie *tie)
{
    for (guint i = 0; i < tie->sets->len; i++) {
        const Set *set = &g_array_index(tie->sets, Set, i);
        if (!set->trait->broken) {
            check_value(tables->project, set->trait, set->value, set->place);
        }
    }
    mien_authored_tie record = {mien_id_of(tie->to->named.id), 0, tables_keeps(tables, tie->sets)};
    FOR_EACH (const Role, role, tie->roles) {
        record.roles |= UINT64_C(1) << role->named.index % MIEN_MAX_ROLES;
    }
    tables_append(tables, MIEN_TIES, &record, 1);
}

static int compare_ties(const void *left, const void *right)
{
    return compare_named(&(*(Tie *const *)left)->to, &(*(Tie *const *)right)->to);
}

static mien_span emit_ties(Tables *tables, const Character *character)
{
    uint32_t first = tables_count(tables, MIEN_TIES);
    if (!character->ties) {
        return (mien_span){first, 0};
    }
    uint32_t count = 0;
    for (const Character *at = character; at; at = at->broken ? NULL : at->like) {
        count += at->ties ? at->ties->len : 0;
    }
    if (count > MIEN_MAX_PER_ENTITY) {
        g_autofree char *what = g_strdup_printf("'%s'", character->named.id);
        report_limit(tables->project->diagnostics, character->named.place, what,
                     MIEN_MAX_PER_ENTITY, "ties");
    }
    tables->summary.most_ties = MAX(tables->summary.most_ties, count);
    g_ptr_array_sort(character->ties, compare_ties);
    FOR_EACH (const Tie, tie, character->ties) {
        emit_tie(tables, tie);
    }
    return tables_since(tables, MIEN_TIES, first);
}

static mien_span emit_offers(Tables *tables, const Character *thing)
{
    uint32_t first = tables_count(tables, MIEN_OFFERS);
    for (guint i = 0; thing->offers && i < thing->offers->len; i++) {
        tables_append(tables, MIEN_OFFERS,
                      &((const Behaviour *)thing->offers->pdata[i])->named.index, 1);
    }
    return tables_since(tables, MIEN_OFFERS, first);
}

static uint32_t capacity_of(const Character *thing)
{
    while (thing->is_thing && !thing->broken && thing->like &&
           !node_attribute(thing->named.node, FIELD_CAPACITY)) {
        thing = thing->like;
    }
    return (uint32_t)node_number(thing->named.node, FIELD_CAPACITY);
}

static void emit_character(Tables *tables, const Character *character)
{
    mien_character record = {
        .label = tables_label(tables, MIEN_CHARACTERS, &character->named, character->named.id),
        .values = tables_append(tables, MIEN_VALUES, character->words, character->word_count),
        .like = character->like ? character->like->named.index : MIEN_NONE,
        .depth = (uint16_t)character->depth,
        .flags = (character->is_archetype ? MIEN_CHARACTER_ARCHETYPE : 0) |
                 (character->is_thing ? MIEN_CHARACTER_THING : 0),
        .capacity = capacity_of(character),
    };
    record.tags = tables_tags(tables, character->tags);
    record.ties = emit_ties(tables, character);
    record.offers = emit_offers(tables, character);
    tables_append(tables, MIEN_CHARACTERS, &record, 1);
}

void emit_characters(Tables *tables)
{
    const GPtrArray *characters = tables->project->characters.list;
    uint32_t index = 0;
    FOR_EACH (Character, character, characters) {
        character->named.index = index;
        index += character->named.taken;
    }
    FOR_EACH (const Character, character, characters) {
        if (character->named.taken) {
            emit_character(tables, character);
        }
    }
}
