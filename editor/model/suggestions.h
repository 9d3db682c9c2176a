/* What could come next in a field that is being typed. */
#ifndef EDITOR_MODEL_SUGGESTIONS_H
#define EDITOR_MODEL_SUGGESTIONS_H

#include "compiler/edit/address.h"

typedef struct SuggestionContext {
    ValueType type;
    Field field;     /* or FIELD_END, to go by the type alone */
    Address address; /* of the field's element; may be nothing */
    char *scope;     /* the model whose traits need no prefix, or null */
    bool has_owner;  /* only traits of `owner`, and only things if it is theirs */
    mien_scope owner;
} SuggestionContext;

/* A few strings, best first, that could replace `before`, the text up to the cursor, from byte
 * `*start` on. Where nothing has been begun and much could follow, there are some only on request.
 */
GPtrArray *find_suggestions(const Project *project, const SuggestionContext *context,
                            const char *before, bool on_request, size_t *start);

/* How much of an offer to write. That of a function shows its arguments too. */
size_t suggestion_length(const SuggestionContext *context, const char *suggestion);

#endif
