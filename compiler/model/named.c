/* Queries about any definition. */
#include "compiler/model/named.h"

#include "compiler/model/origin.h"
#include "compiler/source/text.h"

int compare_named(const void *left, const void *right)
{
    return g_ascii_strcasecmp((*(Named *const *)left)->id, (*(Named *const *)right)->id);
}

const char *named_kind(const Named *named)
{
    return element_spec(named->node->element)->name;
}

Place named_start(const Named *named)
{
    return node_place(named->node);
}

bool named_has_own_id(const Named *named)
{
    return node_written(named->node, field_named(named->node->element, "id")) != NULL;
}

static const Node *as_compiled(const Named *named)
{
    return named->node->merged ? named->node->merged : named->node;
}

bool named_is_off(const Named *named)
{
    return is_switched_off(as_compiled(named));
}

uint64_t named_fingerprint(const Named *named)
{
    return node_fingerprint(as_compiled(named));
}

bool has_word(char *const *words, const char *word)
{
    for (; words && *words; words++) {
        if (same_id(*words, word)) {
            return true;
        }
    }
    return false;
}
