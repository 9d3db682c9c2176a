/* Whom an element's expressions can speak of, and what a sentence calls them and their traits. All
 * the words for traits come from the project's models. */
#ifndef EDITOR_MODEL_SENTENCE_VOICE_H
#define EDITOR_MODEL_SENTENCE_VOICE_H

#include "compiler/edit/address.h"
#include "compiler/expr/names.h"

typedef struct Voice {
    const Project *project;
    const Node *node;   /* may be null */
    const Model *scope; /* the model whose traits need no prefix, or null */
    const Scenario *scenario;
    const Event *event; /* the one event that the rule is on, or null */
    bool has_self;
    bool has_target;
    bool has_event;
    bool has_item; /* `it` is a character or a thing */
    bool has_memory;
    bool is_listing; /* for a picker, whose rows tell traits of one name apart by their ids */
    mien_scope self_scope;
    mien_scope target_scope;
} Voice;

Voice voice_of(const Project *project, const Node *node);

/* Returns the subjects as expressions spell them: the pronouns that mean someone here, and in a
 * scenario its spawns. */
GPtrArray *voice_subjects(const Voice *voice);

typedef enum Case { CASE_SUBJECT, CASE_OBJECT, CASE_OWNER } Case;

/* Returns words such as "they", "the thief" or "Ann's". */
char *subject_words(const Voice *voice, const char *subject, Case form);

/* Returns the one kind of definition that such a name stands for, or ELEMENT_COUNT. */
Element kind_of_name(NameKind kind);

/* Returns a definition's name, or else its id with spaces for underscores. `named` may be null, and
 * `id` is then used. */
char *name_words(const Named *named, const char *id);

/* Returns what the actor of an event does, such as "robs someone", or null if only a noun is
 * known. */
char *event_verb(const Project *project, const Event *event);

/* One trait of someone, of a tie, or of the world. */
typedef struct Reading {
    const Trait *trait;
    const char *who;
    const char *other; /* the far end of a tie, or null */
} Reading;

/* Returns a Reading for each trait of each of `subjects`, which must outlive the result, and of the
 * ties between them and self. Self's come first. */
GArray *list_readings(const Voice *voice, const GPtrArray *subjects);

/* These return "tie(self, actor).bond.liking", and "their liking of the thief". */
char *reading_spelling(const Voice *voice, Reading reading);
char *reading_words(const Voice *voice, Reading reading);

/* Says that a trait is at one end of its range, such as "greedy" or "the thief's hunger is high".
 * With `is_clause` it always has a subject: "they are greedy". */
char *pole_words(const Voice *voice, Reading reading, bool is_low, bool is_clause);

/* Returns the largest size that a trait can have, or 1 if it has no useful limit. */
double trait_extent(const Trait *trait);

#endif
