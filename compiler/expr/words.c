/* Words: the ids and tags that rules and expressions match. */
#include "compiler/expr/words.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

char **node_tags(const Node *node)
{
    return split_words(node_text(node, FIELD_TAGS, ""), ",");
}

void declare_tags(Project *project, const Node *node)
{
    g_auto(GStrv) tags = node_tags(node);
    for (char **tag = tags; *tag; tag++) {
        if (!is_identifier(*tag)) {
            hint(report(project->diagnostics, attribute_place(node_attribute(node, FIELD_TAGS)),
                        CODE_BAD_ID, "'%s' cannot be a tag", *tag),
                 "use ASCII letters, digits and _, with spaces between tags");
        }
        if (!g_hash_table_contains(project->tags, *tag)) {
            g_hash_table_add(project->tags, pool_text(project->pool, *tag, strlen(*tag)));
        }
    }
}

bool check_word(Project *project, const char *word, WordUse use, Place place)
{
    const Registry *registry = use == WORD_OF_EVENTS ? &project->events : &project->characters;
    if (g_hash_table_contains(project->tags, word) ||
        g_hash_table_contains(registry->by_id, word)) {
        return true;
    }
    if (!may_be_lost(project, NULL, word)) {
        Suggestion suggestion = {.wanted = word};
        suggestion_offer_keys(&suggestion, project->tags, project->diagnostics);
        suggestion_offer_keys(&suggestion, registry->by_id, project->diagnostics);
        hint_suggestion(report(project->diagnostics, place, CODE_UNKNOWN_NAME,
                               "there is no %s or tag '%s'",
                               use == WORD_OF_EVENTS ? "event, action" : "character, thing", word),
                        &suggestion, "define it, tag something with it, or declare it with <tag>");
    }
    return false;
}

void declare_memory(Project *project, const Node *event)
{
    bool is_remembered = node_written(event, FIELD_MEMORY) != NULL;
    g_autofree char *list =
        g_strconcat(node_text(event, FIELD_ID, ""), " ", node_text(event, FIELD_TAGS, ""), NULL);
    g_auto(GStrv) words = split_words(list, ",");
    for (char **word = words; *word; word++) {
        if (is_remembered || !g_hash_table_contains(project->remembered, *word)) {
            g_hash_table_insert(project->remembered, pool_text(project->pool, *word, strlen(*word)),
                                GINT_TO_POINTER(is_remembered));
        }
    }
}

void check_remembered(Project *project, const char *word, Place place)
{
    void *is_remembered = NULL;
    if (g_hash_table_lookup_extended(project->remembered, word, NULL, &is_remembered) &&
        !is_remembered && !place.source->library_name && !project->lossy) {
        hint(report(project->diagnostics, place, CODE_NO_EFFECT,
                    "'%s' is not remembered, so no memory is of it", word),
             "give the event or action a half-life, such as memory=\"1d\"");
    }
}
