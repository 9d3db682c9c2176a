/* Keeps a table from each short heading, in any letter case, to the traits that have it. */
#include "compiler/model/headings.h"

#include "compiler/model/characters.h"
#include "compiler/source/text.h"

struct Headings {
    const Project *project;
    GHashTable *traits;
};

/* The first two traits that have a heading. */
typedef struct Holders {
    Trait *first;
    Trait *second;
} Holders;

const char *label_heading(uint32_t label)
{
    static const char *const headings[LABEL_COLUMNS] = {"id",   "name", "like",
                                                        "tags", "ties", "biography"};
    return headings[label];
}

uint32_t heading_label(const char *heading)
{
    uint32_t label = 0;
    while (label < LABEL_COLUMNS && !same_id(heading, label_heading(label))) {
        label++;
    }
    return label;
}

static char *key_of(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

static void add_heading(Headings *headings, const char *text, Trait *trait)
{
    g_autofree char *key = key_of(text);
    Holders *holders = g_hash_table_lookup(headings->traits, key);
    if (!holders) {
        g_hash_table_insert(headings->traits, g_steal_pointer(&key),
                            g_memdup2(&(Holders){trait, NULL}, sizeof(Holders)));
    } else if (holders->first != trait && !holders->second) {
        holders->second = trait;
    }
}

Headings *headings_new(const Project *project, Pool *pool)
{
    Headings *headings = POOL_NEW(pool, Headings, 1);
    GHashTable *traits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    *headings = (Headings){project, pool_own(pool, traits, (GDestroyNotify)g_hash_table_unref)};
    FOR_EACH (Trait, trait, project->traits.list) {
        if (trait->form != MIEN_FORMULA && trait->model->scope == MIEN_OF_CHARACTERS) {
            add_heading(headings, strchr(trait->named.id, '.') + 1, trait);
            if (trait->named.name && *trait->named.name) {
                add_heading(headings, trait->named.name, trait);
            }
        }
    }
    return headings;
}

static Holders holders_of(const Headings *headings, const char *text)
{
    Trait *trait = find_trait(headings->project, NULL, text);
    g_autofree char *key = trait ? NULL : key_of(text);
    const Holders *holders = key ? g_hash_table_lookup(headings->traits, key) : NULL;
    return holders ? *holders : (Holders){trait, NULL};
}

Trait *heading_trait(const Headings *headings, const char *text)
{
    Holders holders = holders_of(headings, text);
    return holders.second ? NULL : holders.first;
}

bool heading_is_ambiguous(const Headings *headings, const char *text)
{
    return holders_of(headings, text).second != NULL;
}

void report_ambiguous_heading(const Headings *headings, const char *text, Place place,
                              Diagnostics *diagnostics)
{
    Holders holders = holders_of(headings, text);
    g_return_if_fail(holders.first && holders.second);
    hint(report(diagnostics, place, CODE_BAD_CSV, "'%s' could be %s or %s", text,
                holders.first->named.id, holders.second->named.id),
         "write the one that you mean in full");
}
