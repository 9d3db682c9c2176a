/* A question gets the latest answer that the game gave to it. A true replay only depends on those
 * that were given during the same call. An explanation, or other content, may ask more: those get
 * an earlier answer if there is one, and otherwise what a missing callback would give. */
#include "playtest/replay/answers.h"

#include <math.h>

/* When there are this many, they replace the older ones, so that memory stays bounded. */
enum { GENERATION = 1 << 17 };

typedef struct Answer {
    uint64_t question; /* It comes first, since g_int64_hash reads it through the struct. */
    uint64_t call;
    uint32_t value;
} Answer;

struct Answers {
    GHashTable *newer; /* sets of Answer */
    GHashTable *older;
    uint64_t call;
    bool has_wavered;
};

static GHashTable *generation_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

Answers *answers_new(void)
{
    Answers *answers = g_new0(Answers, 1);
    answers->newer = generation_new();
    answers->older = generation_new();
    return answers;
}

void answers_free(Answers *answers)
{
    g_hash_table_unref(answers->newer);
    g_hash_table_unref(answers->older);
    g_free(answers);
}

static uint64_t question_of(mien_recorded_kind kind, uint64_t about, uint64_t whom)
{
    return mien_mix(mien_mix(kind, about), whom);
}

static uint32_t answer_to(const Answers *answers, uint64_t question, uint32_t otherwise)
{
    const Answer *answer = g_hash_table_lookup(answers->newer, &question);
    answer = answer ? answer : g_hash_table_lookup(answers->older, &question);
    return answer ? answer->value : otherwise;
}

static int32_t test_sight(void *answers, const float *from, const float *to)
{
    uint64_t question = question_of(MIEN_RECORDED_SIGHT, mien_hash_points(from, to), 0);
    return answer_to(answers, question, true) != 0;
}

static float give_fact(void *answers, mien_id fact, mien_entity who, mien_entity whom)
{
    uint64_t question = question_of(MIEN_RECORDED_FACT, fact, mien_pair_of(who, whom));
    return mien_float_from_bits(answer_to(answers, question, mien_float_bits(NAN)));
}

static mien_entity give_candidate(void *answers, mien_id behaviour, mien_entity who, uint32_t index)
{
    uint64_t question = question_of(MIEN_RECORDED_CANDIDATE, behaviour, mien_pair_of(who, index));
    return answer_to(answers, question, 0);
}

void answers_attach(Answers *answers, mien_world *world, uint64_t callbacks)
{
    mien_set_sight_test(world, callbacks & MIEN_HAS_SIGHT_TEST ? test_sight : NULL, answers);
    mien_set_fact_source(world, callbacks & MIEN_HAS_FACT_SOURCE ? give_fact : NULL, answers);
    mien_set_candidate_source(world, callbacks & MIEN_HAS_CANDIDATE_SOURCE ? give_candidate : NULL,
                              answers);
}

/* The first answer counts. A later one may come from a read that the game made after the call. */
static void take_answer(Answers *answers, const Record *record)
{
    Answer given = {question_of(record->kind, record->fields[0], record->fields[1]), answers->call,
                    (uint32_t)record->fields[2]};
    Answer *known = g_hash_table_lookup(answers->newer, &given);
    if (!known) {
        g_hash_table_add(answers->newer, g_memdup2(&given, sizeof given));
    } else if (known->call != given.call) {
        *known = given;
    } else {
        answers->has_wavered |= known->value != given.value;
    }
}

const Record *answers_take(Answers *answers, const Record *first, const Record *end)
{
    if (g_hash_table_size(answers->newer) >= GENERATION) {
        g_hash_table_unref(answers->older);
        answers->older = answers->newer;
        answers->newer = generation_new();
    }
    answers->call++;
    for (; first < end && first->kind >= MIEN_RECORDED_SIGHT &&
           first->kind <= MIEN_RECORDED_CANDIDATE;
         first++) {
        take_answer(answers, first);
    }
    return first;
}

bool answers_have_wavered(Answers *answers)
{
    bool has_wavered = answers->has_wavered;
    answers->has_wavered = false;
    return has_wavered;
}
