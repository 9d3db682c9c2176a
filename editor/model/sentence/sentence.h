/* An element, such as a rule or an effect, as a sentence of fixed words and pickers.
 *
 * A sentence is only a view. Each picker stands for a stretch of an attribute's text, and a pick
 * replaces that stretch alone. So whatever was typed can be shown, and nothing is lost by going
 * from one form to the other. */
#ifndef EDITOR_MODEL_SENTENCE_SENTENCE_H
#define EDITOR_MODEL_SENTENCE_SENTENCE_H

#include "editor/model/sentence/voice.h"

typedef enum PieceKind {
    PIECE_WORDS, /* the only kind that is not a picker */

    /* These stand for part of an expression. */
    PIECE_NUMBER,
    PIECE_VALUE, /* a trait, or another value that has a name */
    PIECE_CONDITION,
    PIECE_OPERATOR,
    PIECE_IS,     /* `is` or `is not` */
    PIECE_NOT,    /* can only be removed */
    PIECE_DEGREE, /* "more" in "more if greedy" */
    PIECE_POLE,   /* and "greedy" */
    PIECE_SUBJECT,
    PIECE_NAME, /* of the kind `names` */
    PIECE_CODE, /* text that does not parse, and so can only be typed over or replaced */

    /* These stand for whole attributes, or for a word in a list. */
    PIECE_PLACE,  /* the trait that an effect changes */
    PIECE_HOLDER, /* a subject, or for a status of ties a tie */
    PIECE_ID,
    PIECE_KEYWORD,
    PIECE_TEXT,
    PIECE_VERB,    /* whether an effect adds or assigns */
    PIECE_LEANING, /* which way a consideration's curve runs */
    PIECE_DOER,    /* "someone" in "When someone steals" */

    /* These add to the sentence. */
    PIECE_ADD_TERM,
    PIECE_ADD_CONDITION
} PieceKind;

/* Bytes of an attribute's text. */
typedef struct Stretch {
    uint32_t start;
    uint32_t end;
} Stretch;

typedef struct Piece {
    PieceKind kind;
    char *text;
    Field field;
    Stretch stretch;
    Stretch cut;        /* what goes if the user removes the piece; empty if it cannot go */
    const Trait *trait; /* the one that it names, or that gives a number its scale; or null */
    NameKind names;
    mien_opcode opcode;   /* of an operator */
    double degree;        /* from -1 for "much less" to 1 for "much more" */
    Stretch pole;         /* the trait in a degree's term, with its sign */
    mien_collection over; /* what the aggregate around it goes through, if there is one */
    bool is_reading;      /* it names `trait` itself */
    bool is_missing;      /* it asks for something that the element needs */
} Piece;

typedef struct Sentence {
    Voice voice;
    GArray *pieces;
    bool tells[FIELD_COUNT]; /* the fields that it shows */
    mien_collection over;    /* for the pieces that are being added */
} Sentence;

bool has_sentence(Element element);

/* The element must have a sentence, or be an option, whose sentence is just its condition. The
 * project must outlive the result. */
Sentence *sentence_new(const Project *project, const Node *node);
void sentence_free(Sentence *sentence);

/* Returns null past the last piece. */
const Piece *sentence_piece(const Sentence *sentence, guint index);

/* Returns the index of the first piece that is missing, or the number of pieces. */
guint sentence_first_missing(const Sentence *sentence);

/* Whether the piece follows the one before it with no space, as a comma does. */
bool piece_is_attached(const Sentence *sentence, guint index);

/* Returns the sentence on one line, without the pieces that only add to it. */
char *sentence_text(const Sentence *sentence);

/* Returns an expression in words, or as it is if it does not parse. `node` may be null. */
char *expression_words(const Project *project, const Node *node, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sentence, sentence_free)

#endif
