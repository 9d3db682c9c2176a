/* What the files of this folder share. */
#ifndef EDITOR_MODEL_SENTENCE_PRIVATE_H
#define EDITOR_MODEL_SENTENCE_PRIVATE_H

#include "compiler/expr/syntax.h"
#include "editor/model/sentence/picks.h"

/* ---- sentence.c ----------------------------------------------------------------------------- */

/* Takes ownership of the piece's text. */
void add_piece(Sentence *sentence, Piece piece);

/* Adds the first `length` bytes of `words`, or all for -1, without the spaces around them. */
void add_words(Sentence *sentence, const char *words, gssize length);

/* Returns the text that is in force, even if it has an error, or "" if it is absent. */
const char *written_text(const Sentence *sentence, Field field);
SyntaxTree *parse_field(const Sentence *sentence, Field field);
bool field_is_condition(Field field);

/* Returns a keyword, or several with spaces between, in words. */
char *keyword_words(const Voice *voice, Field field, const char *text);

/* Adds the pieces of one attribute. `usual` is what it means when it is left out, or "". */
void add_field(Sentence *sentence, Field field, const char *usual);

/* Returns the words for the definition or tag that a field names. */
char *id_words(const Voice *voice, Field field, const char *id);
char *holder_words(const Voice *voice, const char *text, Case form);

/* Whether the status that the element applies or removes is one of ties. */
bool is_about_tie_status(const Voice *voice);

/* Returns a rule's opening test of its actor, such as `actor is guard`, or null. */
const Syntax *find_doer(const SyntaxTree *tree);
char *doer_words(const Voice *voice, const char *word, bool is_negated);

/* Returns 1 if the curve of a consideration rises, -1 if it falls, and 0 if it does both. */
int curve_leaning(const Node *node);

/* An optional field, as the end of a sentence. */
typedef struct Ending {
    Field field;
    const char *pattern; /* {} stands for the field */
    const char *offer;   /* the pick that adds it */
    const char *starter; /* its first value, or null for the first subject that is not self */
} Ending;

/* Returns null if the field has no words of its own. */
const Ending *find_ending(Field field);

/* ---- phrase.c ------------------------------------------------------------------------------- */

typedef struct Phrase {
    Sentence *sentence;
    Field field;
    const SyntaxTree *tree;
    const Syntax *left_out; /* an operand that the sentence shows in another way, or null */
} Phrase;

/* Adds the pieces of a whole expression. `scale` is the trait that it is an amount of, or null. */
void add_expression(const Phrase *phrase, const Trait *scale, bool is_optional);

/* Adds one piece for an operand that reads a trait, or returns false if it does anything else. A
 * pole may have a minus sign. */
bool add_reading(const Phrase *phrase, const Syntax *syntax, Piece piece);

/* Returns the trait that an operand reads, or null if it does anything else. */
const Trait *trait_read_by(const SyntaxTree *tree, const Syntax *syntax);

/* `compared` is the trait on its left, or null. */
const char *operator_words(mien_opcode opcode, const Trait *compared);
char *degree_words(double degree);
char *number_words(const char *text);

/* ---- picks.c -------------------------------------------------------------------------------- */

typedef struct Picking {
    const Sentence *sentence;
    const Voice *voice;
    const Piece *piece;
    const char *search;
    GPtrArray *subjects; /* the voice's, and anyone whom the search names */
    GPtrArray *picks;
    const char *group; /* for the picks that are added next */
} Picking;

/* Adds a pick that changes nothing yet. It takes ownership of `text`. */
Pick *add_pick(Picking *picking, char *text, const char *detail);

/* Makes the pick give the field this text. It takes ownership of the text, which may be null. */
void pick_set(Pick *pick, Field field, char *text);

/* Adds a pick that puts `spelling` in place of the piece. It takes ownership of `text`. */
Pick *add_replacement(Picking *picking, char *text, const char *detail, const char *spelling);

/* Returns the text of the piece's field with a stretch replaced. */
char *spliced(const Picking *picking, Stretch stretch, const char *spelling);

/* ---- scenario.c ----------------------------------------------------------------------------- */

void add_expectation(Sentence *sentence);
void add_forcing(Sentence *sentence);
void add_despawning(Sentence *sentence);
void offer_spawns(Picking *picking);

/* ---- picks_values.c ------------------------------------------------------------------------- */

void offer_numbers(Picking *picking);
void offer_values(Picking *picking);
void offer_places(Picking *picking);
void offer_operators(Picking *picking);
void offer_degrees(Picking *picking);
void offer_poles(Picking *picking);
void offer_terms(Picking *picking);
void offer_conditions(Picking *picking);

#endif
