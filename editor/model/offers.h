/* What could come next in a field that is being typed. */
#ifndef EDITOR_OFFERS_H
#define EDITOR_OFFERS_H

#include "compiler/edit/address.h"

typedef struct OfferPlace {
    ValueType type;
    Field field;     /* or FIELD_END, to go by the type alone */
    Address address; /* of the field's element; may be nothing */
    char *scope;     /* the model whose traits need no prefix, or null */
    bool has_owner;  /* only traits of `owner`, and only things if it is theirs */
    mien_scope owner;
} OfferPlace;

/* A few strings, best first, that could replace `before`, the text up to the cursor, from byte
 * `*start` on. Where nothing has been begun and much could follow, there are some only on request.
 */
GPtrArray *find_offers(const Project *project, const OfferPlace *place, const char *before,
                       bool on_request, size_t *start);

/* How much of an offer to write. That of a function shows its arguments too. */
size_t offer_length(const OfferPlace *place, const char *offer);

#endif
