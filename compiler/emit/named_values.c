/* Emits the names of leaves' values. Each has an id, so that a game and a save can find it. */
#include "compiler/emit/emit.h"

/* A value's id is its leaf's with one more part, so it has a former id for each of the leaf's. */
static const Named *name_value(Pool *pool, const Trait *leaf, const char *value)
{
    const GArray *formers = leaf->named.former_ids;
    Named *named = POOL_NEW(pool, Named, 1);
    *named = (Named){pool_printf(pool, "%s.%s", leaf->named.id, value), value,
                     .place = leaf->named.place};
    named->former_ids = formers ? pool_array(pool, sizeof(FormerId)) : NULL;
    for (guint i = 0; formers && i < formers->len; i++) {
        FormerId former = g_array_index(formers, FormerId, i);
        former.id = pool_printf(pool, "%s.%s", former.id, value);
        g_array_append_val(named->former_ids, former);
    }
    return named;
}

void emit_named_values(Tables *tables)
{
    FOR_EACH (const Trait, leaf, tables->project->numbered) {
        for (uint32_t number = 0; !leaf->broken && leaf->values && leaf->values[number]; number++) {
            const Named *named = name_value(tables->project->pool, leaf, leaf->values[number]);
            mien_named_value record = {tables_label(tables, MIEN_NAMED_VALUES, named, named->id),
                                       leaf->named.index, number};
            tables_append(tables, MIEN_NAMED_VALUES, &record, 1);
        }
    }
}
