/* How far each of a character's traits has moved since a drag began. */
#ifndef EDITOR_MODEL_TRAITS_RIPPLE_H
#define EDITOR_MODEL_TRAITS_RIPPLE_H

#include "editor/model/draft.h"

typedef struct Ripple Ripple;

/* Takes the draft's values as the start. The draft may be null. */
Ripple *ripple_new(const Project *project, const Draft *draft);
void ripple_free(Ripple *ripple);

/* Takes the draft's values as they are now. Returns whether any differs from the last time. */
bool ripple_follow(Ripple *ripple, const Draft *draft);

/* Returns 0 for a change that is too small to show in two decimals. */
double ripple_change(const Ripple *ripple, const char *trait);

/* Returns the ids of the traits that have changed. */
const GPtrArray *ripple_moved(const Ripple *ripple);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ripple, ripple_free)

#endif
