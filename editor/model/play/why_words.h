/* The sentences of an explanation, with names in place of ids and expressions in words. Free each
 * result. */
#ifndef EDITOR_MODEL_PLAY_WHY_WORDS_H
#define EDITOR_MODEL_PLAY_WHY_WORDS_H

#include "editor/model/snapshot.h"
#include "playtest/explain/why_text.h"
#include "playtest/trace/read/metadata.h"

/* The trace has the names. The project has the lines and the words for expressions, and what it no
 * longer defines is given as the trace has it. */
typedef struct Glossary {
    const TraceMetadata *metadata;
    const Project *project;
} Glossary;

char *headline_words(Glossary glossary, const Answer *answer);
GPtrArray *notes_words(Glossary glossary, const Answer *answer);
char *candidate_words(Glossary glossary, const Candidate *candidate);

/* A requirement is given as its bare condition, whether or not it was met. */
char *reason_words(Glossary glossary, const Candidate *candidate, const Reason *reason);
GPtrArray *parts_words(Glossary glossary, const Reason *reason);
char *change_words(Glossary glossary, const TraitChange *change);
char *memory_words(Glossary glossary, const PerceivedEvent *perceived);

/* Whether the candidate is a line that was ruled out because it belongs to other speakers. */
bool is_line_of_others(const Candidate *candidate);

/* Finds what a trace calls `kind` and `id` or, if `criterion` is not null, its criterion with that
 * text. A line that is a row of a sheet gives a node that is in no file's tree. Returns null if the
 * project has no such definition. */
const Node *find_traced(const Project *project, const char *kind, const char *id,
                        const char *criterion);

#endif
