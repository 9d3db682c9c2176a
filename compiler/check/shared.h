/* What several of the checks share: readers of common parts, and checks of common attributes. */
#ifndef COMPILER_CHECK_SHARED_H
#define COMPILER_CHECK_SHARED_H

#include "compiler/check/sets.h"
#include "compiler/expr/expression.h"
#include "compiler/expr/words.h"
#include "compiler/model/origin.h"
#include "compiler/model/policy.h"

/* attributes.c */

/* The words of a list, which may be null. Free them with g_strfreev. */
char **list_words(const Attribute *list);

/* The same, but they last as long as the project. Null for a null list. */
char **keep_words(Builder *builder, const Attribute *list);

/* Null if the attribute is absent. */
const double *optional_number(const Node *node, Field field);

/* Compiles an attribute that may be absent. */
Amount read_amount(Builder *builder, const Node *node, Field field, Context context);

/* False, with an error, unless the node has exactly one of the fields, which end in FIELD_END. */
bool check_one_of(Builder *builder, const Node *node, const Field *fields);

/* Reports each of the fields that the node has, saying that it only goes with `needed`. */
void forbid_fields(Builder *builder, const Node *node, const Field *fields, const char *needed);

/* Reports a number that is not whole. */
void check_whole(Builder *builder, const Node *node, Field field);

/* Warns of a word in braces, in a node's `story`, that no name will replace. */
void check_story(Builder *builder, const Node *node, bool has_actor, bool has_target);

/* criteria.c */

/* A node's requirements, then its considerations, as an array of Criterion. With `split`, each side
 * of an `and` in a requirement is a criterion of its own, for the planner and for explanations. */
GArray *read_criteria(Builder *builder, const Node *node, Context context, bool split);

/* Appends a criterion for each side of each outermost `and`, or else `whole` itself. */
void add_conjuncts(Builder *builder, GArray *criteria, Criterion whole);

/* effects.c */

/* The effects among a node's children, in order. Those with errors are left out. */
GPtrArray *read_effects(Builder *builder, const Node *node, Context context);

/* traits/named_values.c */

/* Gives a leaf its named values and their range. False if it has none. */
bool read_named_values(Builder *builder, Trait *leaf);

/* characters.c */

/* Reads all that a node says of a character but its id, its name and its ties. */
void describe_character(Builder *builder, Character *character, const Node *node);

/* False once the project has too many characters. */
bool declare_character(Builder *builder, Character *character);

/* cast.c */

/* Declares the characters in the CSV file that a <cast> names. */
void read_cast(Builder *builder, const Node *node, bool taken);

/* cast_lists.c */

/* These read the cell of that name in a cast's row, if it has one. */
void read_row_tags(Builder *builder, Character *row);
void read_row_ties(Builder *builder, Character *row);

/* behaviour_ids.c */

/* Makes a tag known to rules and expressions, or reports that it cannot be one. */
void declare_tag(Builder *builder, const char *tag, Place place);

/* The same for each word of a list, which may be null. */
void declare_tags(Builder *builder, const Attribute *list);

/* Notes whether an event's id and its list of tags can be found in a memory. */
void declare_memory(Builder *builder, const char *id, const char *tags, bool is_remembered);

/* ties.c */

/* The tie that `from` has to `to`, made if need be. Null, with an error, if it can have none. */
Tie *start_tie(Builder *builder, Character *from, Character *to, Place place);
void add_tie_set(Builder *builder, Tie *tie, Set set);

/* factors.c */

SharedFactor *read_factor(Builder *builder, const Node *node);

/* Checks the population's loadings, with those that it inherits, against its variations. */
void check_loadings(Builder *builder, const Population *population);

/* subsets.c */

/* Reads which traits a <some> draws from. */
Subset *read_subset(Builder *builder, const Node *node);

/* Reads the rest, once the traits have their ranges and numbers. */
void define_subset(Builder *builder, Subset *subset);

/* policies.c */

/* What to call a <reward> or an <input>. */
const char *policy_part_name(const Node *node);

#endif
