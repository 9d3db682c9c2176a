/* A trait's values as people read and type them, and the traits that sum a model up. */
#ifndef EDITOR_MODEL_CAST_VALUES_H
#define EDITOR_MODEL_CAST_VALUES_H

#include "compiler/source/number.h"
#include "editor/model/draft.h"

/* Returns the value as it is written in a file: its name, or a number of up to four decimals. */
char *trait_value_written(const Trait *trait, double value);

/* Reads a number, or the name of a value. Returns a sentence on what is wrong with it, or null. */
char *trait_value_parse(const Trait *trait, const char *text, double *value);

/* Returns a sentence if the value is outside the trait's range, or else null. */
char *trait_value_check(const Trait *trait, double value);

/* Whether its range is small enough to draw. */
bool trait_is_bounded(const Trait *trait);

/* Returns how far along its range the value is, from 0 to 1. */
double trait_fraction(const Trait *trait, double value);

/* Returns the model's traits that can be set and are no part of another of its traits. */
GPtrArray *leading_traits(const Model *model);

/* Returns the models of a scope, with those that say most about someone first: those that have an
 * aspect, then the others, and lastly those that are only formulas. */
GPtrArray *telling_models(const Project *project, mien_scope scope);

/* Returns the first `most` of the choices that need no target and are not lines, in the order of
 * their models. */
GPtrArray *standing_choices(const Project *project, guint most);

/* Returns the draft's answer to the choice, to be shown. The draft may be null. */
char *answer_text(const Draft *draft, const char *choice);

/* Returns the character's own set of the trait, or null. */
const Set *own_set(const Character *character, const Trait *trait);

#endif
