/* The one table of the bytecode's operations, which the compiler, the verifier and the evaluator
 * all read.
 *
 * To add an operation, give it the next unused number and a row beside those of its class. Then
 * carry it out: a function of numbers in simd/lanes_loops.h, or a query in eval/query.c. Numbers
 * are stored in blobs, so none is ever changed or reused. */
#ifndef MIEN_OPERATIONS_H
#define MIEN_OPERATIONS_H

#include <float.h>
#include <stdint.h>

/* Which part of the evaluator carries an operation out. */
typedef enum mien_class {
    MIEN_CLASS_CONSTANT,
    MIEN_CLASS_LOAD,
    MIEN_CLASS_CURVE,
    MIEN_CLASS_FUNCTION,   /* arithmetic and logic on the values that it pops */
    MIEN_CLASS_COMPARISON, /* a function that says how two values compare */
    MIEN_CLASS_QUERY,      /* a question about the world, asked for one lane at a time */
    MIEN_CLASS_AGGREGATE,  /* runs a program on each item of the collection in `subject` */
    MIEN_CLASS_POLICY
} mien_class;

/* What an instruction's operand holds. */
typedef enum mien_operand {
    MIEN_OPERAND_NONE,
    MIEN_OPERAND_FLOAT, /* the bits of a finite float */
    MIEN_OPERAND_TRAIT,
    MIEN_OPERAND_CURVE,
    MIEN_OPERAND_PROGRAM, /* one that comes earlier in the blob */
    MIEN_OPERAND_WORD,
    MIEN_OPERAND_ROLE, /* or MIEN_NONE for any role */
    MIEN_OPERAND_STATUS,
    MIEN_OPERAND_SORT,  /* a mien_sort */
    MIEN_OPERAND_SALT,  /* any number, which makes one random draw differ from the others */
    MIEN_OPERAND_INPUT, /* the index of one of the numbers that a playtest supplies */
    MIEN_OPERAND_OUTPUT /* a policy times MIEN_MAX_OUTPUTS, plus one of its outputs */
} mien_operand;

/* What is known of an operation's result without looking at its inputs. */
typedef enum mien_yield {
    MIEN_YIELDS_NUMBER,
    MIEN_YIELDS_SIZE,     /* 0 or more */
    MIEN_YIELDS_FRACTION, /* from 0 to 1 */
    MIEN_YIELDS_TRUTH     /* 1 or 0 */
} mien_yield;

/* What a result depends on, besides the values that are popped. These are bits. */
enum {
    MIEN_READS_NOTHING = 0,
    MIEN_READS_TRAIT = 1 << 0,
    MIEN_READS_TIME = 1 << 1,
    MIEN_READS_RANDOM = 1 << 2,
    MIEN_READS_PLAYTEST = 1 << 3,
    MIEN_READS_IDENTITY = 1 << 4, /* who or what a subject is */
    MIEN_READS_TIES = 1 << 5,
    MIEN_READS_SPACE = 1 << 6,
    MIEN_READS_USERS = 1 << 7,    /* how many characters are using a subject */
    MIEN_READS_ACTIVITY = 1 << 8, /* which action a subject has started */
    MIEN_READS_EVENT = 1 << 9,    /* the event or, if the subject is MIEN_ITEM, the memory */
    MIEN_READS_ITEMS = 1 << 10,   /* a collection, and whatever the aggregate's program reads */
    MIEN_READS_POLICY = 1 << 11,  /* a network's inputs, and perhaps a random draw */
    MIEN_READS_STATUSES = 1 << 12,
    MIEN_READS_GAME = MIEN_READS_SPACE | MIEN_READS_TIME, /* it may change as anyone moves */
    MIEN_READS_EVENT_AGE = MIEN_READS_EVENT | MIEN_READS_TIME
};

/* Every operation pushes one value. A PURE one pops its inputs and reads nothing else, and a SOURCE
 * pops nothing:
 *
 *   PURE(number, name, class, arity, operand, yield, slopes, spelling, parameters)
 *   SOURCE(number, name, class, subjects, operand, yield, reads, spelling, parameters)
 *
 * `slopes` has a character for each input, which says what the result does as that input rises:
 *   +  it never falls      ?  it may do either
 *   -  it never rises      *  it depends, and the compiler's monotonicity.c works it out
 *
 * `subjects` is how many entities the call must name. `spelling` and `parameters` are how an
 * expression calls it, and are empty for an operator or for anything else with syntax of its own.
 * Parameters that end in "..." may be repeated. Users see the calls listed in this order. */
/* clang-format off */
#define MIEN_OPERATIONS(PURE, SOURCE)                                                              \
    SOURCE(0, CONSTANT, CONSTANT, 0, FLOAT, NUMBER, NOTHING, "", "")                               \
    SOURCE(1, LOAD,     LOAD,     2, TRAIT, NUMBER, TRAIT,   "", "")                               \
                                                                                                   \
    PURE(2, CURVE, CURVE, 1, CURVE, FRACTION, "*", "", "")                                         \
                                                                                                   \
    PURE(3,  NEGATE,   FUNCTION, 1, NONE, NUMBER, "-",   "", "")                                   \
    PURE(5,  NOT,      FUNCTION, 1, NONE, TRUTH,  "-",   "", "")                                   \
    PURE(6,  ADD,      FUNCTION, 2, NONE, NUMBER, "++",  "", "")                                   \
    PURE(7,  SUBTRACT, FUNCTION, 2, NONE, NUMBER, "+-",  "", "")                                   \
    PURE(8,  MULTIPLY, FUNCTION, 2, NONE, NUMBER, "**",  "", "")                                   \
    PURE(9,  DIVIDE,   FUNCTION, 2, NONE, NUMBER, "**",  "", "")                                   \
    PURE(10, MIN,      FUNCTION, 2, NONE, NUMBER, "++",  "min", "a, b, ...") /* also `and` */      \
    PURE(11, MAX,      FUNCTION, 2, NONE, NUMBER, "++",  "max", "a, b, ...") /* also `or` */       \
    PURE(4,  ABS,      FUNCTION, 1, NONE, SIZE,   "?",   "abs", "x")                               \
    PURE(20, FLOOR,    FUNCTION, 1, NONE, NUMBER, "+",   "floor", "x")                             \
    PURE(21, MODULO,   FUNCTION, 2, NONE, NUMBER, "??",  "mod", "x, divisor")                      \
    PURE(42, SQRT,     FUNCTION, 1, NONE, SIZE,   "+",   "sqrt", "x")                              \
    PURE(43, POW,      FUNCTION, 2, NONE, NUMBER, "**",  "pow", "x, exponent")                     \
    PURE(18, CLAMP,    FUNCTION, 3, NONE, NUMBER, "+++", "clamp", "x, least, most")                \
    PURE(19, SELECT,   FUNCTION, 3, NONE, NUMBER, "?++", "if", "condition, then, otherwise")       \
    PURE(49, OR_ELSE,  FUNCTION, 2, NONE, NUMBER, "++",  "", "") /* see MIEN_NO_ANSWER */          \
                                                                                                   \
    PURE(12, LESS,          COMPARISON, 2, NONE, TRUTH, "-+", "", "")                              \
    PURE(13, LESS_EQUAL,    COMPARISON, 2, NONE, TRUTH, "-+", "", "")                              \
    PURE(14, GREATER,       COMPARISON, 2, NONE, TRUTH, "+-", "", "")                              \
    PURE(15, GREATER_EQUAL, COMPARISON, 2, NONE, TRUTH, "+-", "", "")                              \
    PURE(16, EQUAL,         COMPARISON, 2, NONE, TRUTH, "??", "", "")                              \
    PURE(17, NOT_EQUAL,     COMPARISON, 2, NONE, TRUTH, "??", "", "")                              \
                                                                                                   \
    SOURCE(24, NOW,        QUERY, 0, NONE,  SIZE,     TIME,      "now", "")                        \
    SOURCE(25, RANDOM,     QUERY, 0, SALT,  FRACTION, RANDOM,    "random", "")                     \
    SOURCE(26, INPUT,      QUERY, 0, INPUT, SIZE,     PLAYTEST,  "", "")                           \
    SOURCE(36, ELAPSED,    QUERY, 0, NONE,  SIZE,     TIME,      "elapsed", "")                    \
    SOURCE(34, BUSY,       QUERY, 1, NONE,  TRUTH,    ACTIVITY,  "busy", "who")                    \
    SOURCE(35, DOING,      QUERY, 1, WORD,  TRUTH,    ACTIVITY,  "doing", "who, action, target")   \
    SOURCE(33, USERS,      QUERY, 1, NONE,  SIZE,     USERS,     "users", "who")                   \
    SOURCE(44, PRESENT,    QUERY, 1, NONE,  TRUTH,    SPACE,     "present", "who")                 \
    SOURCE(31, DISTANCE,   QUERY, 2, NONE,  SIZE,     SPACE,     "distance", "who, whom")          \
    SOURCE(32, SEES,       QUERY, 2, NONE,  TRUTH,    SPACE,     "sees", "who, whom")              \
    SOURCE(30, TIED,       QUERY, 2, ROLE,  TRUTH,    TIES,      "tied", "who, whom")              \
    SOURCE(45, HAS,        QUERY, 1, STATUS, TRUTH,   STATUSES,  "has", "who, status")             \
    SOURCE(46, STACKS,     QUERY, 1, STATUS, SIZE,    STATUSES,  "stacks", "who, status")          \
    SOURCE(47, STRENGTH,   QUERY, 1, STATUS, SIZE,    STATUSES,  "strength", "who, status")        \
    SOURCE(48, FACT,       QUERY, 2, WORD,  NUMBER,   GAME,      "", "")                           \
    SOURCE(27, SAME,       QUERY, 2, NONE,  TRUTH,    IDENTITY,  "", "")                           \
    SOURCE(28, IS,         QUERY, 1, WORD,  TRUTH,    IDENTITY,  "", "")                           \
    SOURCE(29, IS_SORT,    QUERY, 1, SORT,  TRUTH,    IDENTITY,  "", "")                           \
    SOURCE(37, EVENT_IS,   QUERY, 0, WORD,  TRUTH,    EVENT,     "", "")                           \
    SOURCE(38, AMOUNT,     QUERY, 0, NONE,  NUMBER,   EVENT,     "", "")                           \
    SOURCE(39, CONFIDENCE, QUERY, 0, NONE,  FRACTION, EVENT_AGE, "", "")                           \
    SOURCE(40, AGE,        QUERY, 0, NONE,  SIZE,     EVENT_AGE, "", "")                           \
                                                                                                   \
    SOURCE(22, SUM,      AGGREGATE, 0, PROGRAM, NUMBER, ITEMS, "", "")                             \
    SOURCE(23, GREATEST, AGGREGATE, 0, PROGRAM, NUMBER, ITEMS, "", "")                             \
                                                                                                   \
    SOURCE(41, POLICY, POLICY, 0, OUTPUT, NUMBER, POLICY, "", "")
/* clang-format on */

/* What FACT gives when the game has no answer. OR_ELSE then takes its second input. */
#define MIEN_NO_ANSWER (-FLT_MAX)

/* For a reader of the table that wants only one kind of row. */
#define MIEN_SKIP_ROW(...)

#define MIEN_OPCODE(number, name, ...) MIEN_OP_##name = (number),
typedef enum mien_opcode { MIEN_OPERATIONS(MIEN_OPCODE, MIEN_OPCODE) } mien_opcode;
#undef MIEN_OPCODE

/* The columns that have no text. The runtime needs no others, and so carries no others. */
typedef struct mien_operation {
    uint16_t opcode;
    uint16_t reads;
    uint8_t op_class;
    uint8_t arity; /* how many values it pops */
    uint8_t operand;
    uint8_t yield;
} mien_operation;

/* clang-format off */
#define MIEN_PURE_ROW(number, name, op_class, arity, operand, yield, ...) \
    {number, 0, MIEN_CLASS_##op_class, arity, MIEN_OPERAND_##operand, MIEN_YIELDS_##yield},
#define MIEN_SOURCE_ROW(number, name, op_class, subjects, operand, yield, reads, ...) \
    {number, MIEN_READS_##reads, MIEN_CLASS_##op_class, 0, MIEN_OPERAND_##operand, \
     MIEN_YIELDS_##yield},
static const mien_operation mien_operations[] = {MIEN_OPERATIONS(MIEN_PURE_ROW, MIEN_SOURCE_ROW)};
#undef MIEN_PURE_ROW
#undef MIEN_SOURCE_ROW

#define MIEN_ROW_NUMBER(number, name, ...) MIEN_ROW_OF_##name,
enum { MIEN_OPERATIONS(MIEN_ROW_NUMBER, MIEN_ROW_NUMBER) MIEN_OPERATION_COUNT };
#undef MIEN_ROW_NUMBER

/* An unknown opcode gives the first row. The switch compiles to a lookup table, and refuses to
 * compile if two rows have the same number. */
static inline const mien_operation *mien_operation_of(uint32_t opcode)
{
    uint8_t row = 0;
#define MIEN_FIND_ROW(number, name, ...) case number: row = MIEN_ROW_OF_##name; break;
    switch (opcode) {
        MIEN_OPERATIONS(MIEN_FIND_ROW, MIEN_FIND_ROW)
    }
#undef MIEN_FIND_ROW
    return &mien_operations[row];
}
/* clang-format on */

static inline int mien_is_opcode(uint32_t number)
{
    return mien_operation_of(number)->opcode == number;
}

static inline mien_class mien_class_of(uint32_t opcode)
{
    return (mien_class)mien_operation_of(opcode)->op_class;
}

static inline uint32_t mien_arity(uint32_t opcode)
{
    return mien_operation_of(opcode)->arity;
}

static inline mien_operand mien_operand_of(uint32_t opcode)
{
    return (mien_operand)mien_operation_of(opcode)->operand;
}

/* Whether the operation reads any of some MIEN_READS_ bits. */
static inline int mien_reads(uint32_t opcode, uint32_t things)
{
    return (mien_operation_of(opcode)->reads & things) != 0;
}

#endif
