/* Suggests completions for a field that is being typed. */
#ifndef EDITOR_MODEL_SUGGESTIONS_H
#define EDITOR_MODEL_SUGGESTIONS_H

#include "compiler/edit/address.h"

typedef struct SuggestionContext {
    ValueType type;
    Field field;     /* or FIELD_END, to go by the type alone */
    Address address; /* of the field's element; may be empty */
    char *scope;     /* the model whose traits need no prefix, or null */
    /* Suggest only traits whose scope is `owner`, and things only for MIEN_OF_THINGS. */
    bool has_owner;
    mien_scope owner;
} SuggestionContext;

/* Returns a few completions of `before`, the text up to the cursor, best first. Each replaces the
 * text from byte `*start` on. Where no word has been begun and almost anything could follow, there
 * are none unless `on_request` is set. */
GPtrArray *find_suggestions(const Project *project, const SuggestionContext *context,
                            const char *before, bool on_request, size_t *start);

/* Returns how much of a suggestion to insert. A function's suggestion also shows its arguments,
 * which are not inserted. */
size_t suggestion_length(const SuggestionContext *context, const char *suggestion);

/* Returns what a suggestion means in words, such as "the actor's anger", or null if it says no more
 * than the id. `before` and `start` are as for find_suggestions. */
char *suggestion_words(const Project *project, const SuggestionContext *context, const char *before,
                       size_t start, const char *suggestion);

/* Returns the text with an id in place of each name that only one definition has. In an expression
 * or a list, that is so for names of one word. */
char *ids_for_names(const Project *project, const SuggestionContext *context, const char *text);

#endif
