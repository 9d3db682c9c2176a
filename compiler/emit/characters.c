/* Emits characters and things, with their ties and offers. */
#include "compiler/emit/emit.h"

mien_span tables_keeps(Tables *tables, const GArray *sets)
{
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
    mien_authored_tie record = {mien_id_of(tie->to->named.id), 0, tables_keeps(tables, tie->sets)};
    FOR_EACH (const Role, role, tie->roles) {
        record.roles |= UINT64_C(1) << role->named.index % MIEN_MAX_ROLES;
    }
    tables_append(tables, MIEN_TIES, &record, 1);
}

static mien_span emit_ties(Tables *tables, const Character *character)
{
    uint32_t first = tables_count(tables, MIEN_TIES);
    if (!character->ties) {
        return (mien_span){first, 0};
    }
    tables->summary.most_ties = MAX(tables->summary.most_ties, character_tie_count(character));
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

static void emit_character(Tables *tables, const Character *character, PackedLeaves leaves)
{
    mien_character record = {
        .label = tables_label(tables, MIEN_CHARACTERS, &character->named, character->named.id),
        .values = tables_append(tables, MIEN_VALUES, leaves.words, leaves.count),
        .like = character->like ? character->like->named.index : MIEN_NONE,
        .depth = (uint16_t)character->depth,
        .flags = (character->is_archetype ? MIEN_CHARACTER_ARCHETYPE : 0) |
                 (character->is_thing ? MIEN_CHARACTER_THING : 0),
        .capacity = character_capacity(character),
    };
    record.tags = tables_tags(tables, character->tags);
    record.ties = emit_ties(tables, character);
    record.offers = emit_offers(tables, character);
    tables_append(tables, MIEN_CHARACTERS, &record, 1);
}

void emit_characters(Tables *tables, const PackedLeaves *leaves)
{
    FOR_EACH (const Character, character, tables->project->characters.list) {
        if (character->named.taken) {
            emit_character(tables, character, leaves[character->named.index]);
        }
    }
}
