/* Keeps the project's tags, and checks the words that rules and expressions match against them. */
#include "compiler/expr/words.h"
#include "compiler/source/suggest.h"

bool check_word(Builder *builder, const char *word, WordUse use, Place place)
{
    const Registry *registry =
        use == WORD_OF_EVENTS ? &builder->project->events : &builder->project->characters;
    if (g_hash_table_contains(builder->project->tags, word) ||
        g_hash_table_contains(registry->by_id, word)) {
        return true;
    }
    if (!may_be_lost(builder, NULL, word)) {
        Suggestion suggestion = {.wanted = word};
        suggestion_offer_keys(&suggestion, builder->project->tags, builder->diagnostics);
        suggestion_offer_keys(&suggestion, registry->by_id, builder->diagnostics);
        hint_suggestion(report(builder->diagnostics, place, CODE_UNKNOWN_NAME,
                               "there is no %s or tag '%s'",
                               use == WORD_OF_EVENTS ? "event, action" : "character, thing", word),
                        &suggestion, "define it, tag something with it, or declare it with <tag>");
    }
    return false;
}

void check_remembered(Builder *builder, const char *word, Place place)
{
    void *is_remembered = NULL;
    if (g_hash_table_lookup_extended(builder->remembered, word, NULL, &is_remembered) &&
        !is_remembered && !place.source->library_name && !builder->loader.lossy) {
        hint(report(builder->diagnostics, place, CODE_NO_EFFECT,
                    "'%s' is not remembered, so no memory is of it", word),
             "give the event or action a half-life, such as memory=\"1d\"");
    }
}
