/* Samples conditions each beat, checks counts and order at the end, and describes each failure. */
#include "playtest/sim/expectations.h"

#include "playtest/sim/counts.h"
#include "playtest/sim/text.h"

/* How a condition has gone so far, for one entity or for the scenario as a whole. */
typedef struct ConditionState {
    mien_time false_since;
    bool is_false;
    bool was_sampled;
    bool was_true;
} ConditionState;

typedef struct ExpectationState {
    /* One for each entity if there is an `each`, or else just one. It is null for an expectation
     * about notices. */
    ConditionState *records;
    char *failure;
    bool is_closed;
} ExpectationState;

struct ExpectationChecker {
    const Scenario *scenario;
    ExpectationState *states;
};

static uint32_t subject_count(const Scenario *scenario, const Expectation *expectation)
{
    return expectation->tally->each ? scenario->cast_ids->len : 1;
}

/* Returns null unless the expectation has `each`. */
static const PlayEntity *subject_at(const Play *play, const Expectation *expectation,
                                    uint32_t index)
{
    return expectation->tally->each ? &play->entities[index] : NULL;
}

ExpectationChecker *expectation_checker_new(const Scenario *scenario)
{
    ExpectationChecker *checker = g_new0(ExpectationChecker, 1);
    checker->scenario = scenario;
    checker->states = g_new0(ExpectationState, scenario->expectations->len);
    for (guint i = 0; i < scenario->expectations->len; i++) {
        const Expectation *expectation = scenario->expectations->pdata[i];
        if (expectation->clauses) {
            checker->states[i].records =
                g_new0(ConditionState, subject_count(scenario, expectation));
        }
    }
    return checker;
}

void expectation_checker_free(ExpectationChecker *checker)
{
    for (guint i = 0; i < checker->scenario->expectations->len; i++) {
        g_free(checker->states[i].records);
        g_free(checker->states[i].failure);
    }
    g_free(checker->states);
    g_free(checker);
}

/* Takes ownership of the text, which may be null, and says whom it is about. */
static char *prefix_with_id(const PlayEntity *entity, char *text)
{
    if (!entity || !text) {
        return text;
    }
    char *whole = g_strdup_printf("for %s, %s", entity->id, text);
    g_free(text);
    return whole;
}

/* ---- Conditions ------------------------------------------------------------------------------ */

/* Describes the first term of an `and` that is false now, with the values that it compared. */
static char *describe_miss(Play *play, const Expectation *expectation, const PlayEntity *self)
{
    const Clause *clause = &g_array_index(expectation->clauses, Clause, 0);
    const Clause *last = clause + expectation->clauses->len - 1;
    while (clause < last && play_probe_own(play, clause->whole, self) != 0) {
        clause++;
    }
    if (!clause->left) {
        return g_strdup_printf("at %s '%s' was false", clock_text(play->now).text, clause->text);
    }
    if (clause->named_leaf) {
        return g_strdup_printf(
            "at %s '%s' read %s against %s", clock_text(play->now).text, clause->text,
            value_name(clause->named_leaf, play_probe_own(play, clause->left, self)),
            value_name(clause->named_leaf, play_probe_own(play, clause->right, self)));
    }
    return g_strdup_printf("at %s '%s' read %s against %s", clock_text(play->now).text,
                           clause->text,
                           number_rounded(play_probe_own(play, clause->left, self), 4).text,
                           number_rounded(play_probe_own(play, clause->right, self), 4).text);
}

/* Returns the failure, if this sample is enough to show one. */
static char *sample(Play *play, const Expectation *expectation, const PlayEntity *self,
                    ConditionState *record, bool is_last)
{
    const Tally *tally = expectation->tally;
    When when = expectation->when;
    if (when == WHEN_SOMETIME && record->was_true) {
        return NULL;
    }
    bool is_picked = !self || play_picks(play, tally->each, self);
    bool holds = is_picked && play_probe_own(play, tally->condition, self) != 0;
    record->false_since = record->is_false ? record->false_since : play->now;
    record->is_false = is_picked && !holds;
    record->was_sampled |= is_picked;
    record->was_true |= holds;
    bool is_due =
        when == WHEN_ALWAYS ? play->now - record->false_since >= expectation->grace : is_last;
    if (!record->is_false || !is_due) {
        return NULL;
    }
    g_autofree char *miss = describe_miss(play, expectation, self);
    if (when == WHEN_SOMETIME) {
        return g_strconcat("it never held: ", miss, NULL);
    }
    if (expectation->grace > 0) {
        return g_strdup_printf("it was false from %s on: %s", clock_text(record->false_since).text,
                               miss);
    }
    return g_steal_pointer(&miss);
}

static void sample_expectation(Play *play, const Expectation *expectation, ExpectationState *state)
{
    const Tally *tally = expectation->tally;
    bool is_last = play->now >= MIN(tally->until, play->end);
    if (play->now < tally->from || (expectation->when == WHEN_END && !is_last)) {
        return;
    }
    for (uint32_t i = 0; i < subject_count(play->scenario, expectation) && !state->failure; i++) {
        const PlayEntity *self = subject_at(play, expectation, i);
        state->failure =
            prefix_with_id(self, sample(play, expectation, self, &state->records[i], is_last));
    }
    state->is_closed = is_last || state->failure;
}

static void on_beat(void *data, Play *play)
{
    ExpectationChecker *checker = data;
    for (guint i = 0; i < checker->scenario->expectations->len; i++) {
        if (checker->states[i].records && !checker->states[i].is_closed) {
            sample_expectation(play, checker->scenario->expectations->pdata[i],
                               &checker->states[i]);
        }
    }
}

Observer expectation_checker_observer(ExpectationChecker *checker)
{
    return (Observer){.data = checker, .on_beat = on_beat};
}

/* ---- Counts and order ------------------------------------------------------------------------ */

static char *describe_count(const Count *count)
{
    if (count->times == 0) {
        return g_strdup("it never happened");
    }
    return g_strdup_printf("it happened %s, %sat %s", times_text(count->times).text,
                           count->times > 1 ? "first " : "", clock_text(count->first).text);
}

static char *describe_order(const char *verb, mien_time time, const Tally *tally,
                            const Count *other)
{
    if (other->times == 0) {
        return g_strdup_printf("it %s at %s, and '%s' never did", verb, clock_text(time).text,
                               tally->named.id);
    }
    return g_strdup_printf("it %s at %s, and '%s' first at %s", verb, clock_text(time).text,
                           tally->named.id, clock_text(other->first).text);
}

/* With `never`, `before` and `after` say when it must not happen. */
static char *check_never(const Play *play, const Expectation *expectation, const PlayEntity *self)
{
    const Count *count = count_of(play, expectation->tally, self);
    const Count *later = expectation->before ? count_of(play, expectation->before, self) : NULL;
    const Count *earlier = expectation->after ? count_of(play, expectation->after, self) : NULL;
    if (count->times == 0) {
        return NULL;
    }
    if (later && (later->times == 0 || count->first_sequence < later->first_sequence)) {
        return describe_order("happened", count->first, expectation->before, later);
    }
    if (earlier && earlier->times > 0 && count->last_sequence > earlier->first_sequence) {
        return describe_order("happened", count->last, expectation->after, earlier);
    }
    return later || earlier ? NULL : describe_count(count);
}

static char *check_order(const Play *play, const Expectation *expectation, const PlayEntity *self)
{
    const Count *count = count_of(play, expectation->tally, self);
    const Count *later = expectation->before ? count_of(play, expectation->before, self) : NULL;
    const Count *earlier = expectation->after ? count_of(play, expectation->after, self) : NULL;
    if (count->times == 0) {
        return NULL;
    }
    if (later && (later->times == 0 || count->first_sequence >= later->first_sequence)) {
        return describe_order("first happened", count->first, expectation->before, later);
    }
    if (earlier && (earlier->times == 0 || count->first_sequence <= earlier->first_sequence)) {
        return describe_order("first happened", count->first, expectation->after, earlier);
    }
    return NULL;
}

/* `record` is null for an expectation about notices. */
static char *check_subject(const Play *play, const Expectation *expectation, const PlayEntity *self,
                           const ConditionState *record)
{
    if (expectation->is_never) {
        return check_never(play, expectation, self);
    }
    const Count *count = count_of(play, expectation->tally, self);
    double times = (double)count->times;
    if (!record && (times < expectation->least || times > expectation->most)) {
        return describe_count(count);
    }
    if (record && expectation->when == WHEN_SOMETIME && !record->was_true) {
        return g_strdup("it never held");
    }
    return check_order(play, expectation, self);
}

char *expectation_failure(const ExpectationChecker *checker, Play *play, guint index)
{
    const Expectation *expectation = checker->scenario->expectations->pdata[index];
    const ExpectationState *state = &checker->states[index];
    if (state->failure) {
        return g_strdup(state->failure);
    }
    if (play->now < expectation->tally->from) {
        return g_strdup("the play ended before its time came");
    }
    bool was_tried = false;
    for (uint32_t i = 0; i < subject_count(checker->scenario, expectation); i++) {
        const PlayEntity *self = subject_at(play, expectation, i);
        const ConditionState *record = state->records ? &state->records[i] : NULL;
        if (record ? !record->was_sampled
                   : self && !play_picks(play, expectation->tally->each, self)) {
            continue;
        }
        was_tried = true;
        char *failure = check_subject(play, expectation, self, record);
        if (failure) {
            return prefix_with_id(self, failure);
        }
    }
    return was_tried ? NULL : g_strdup("'each' picked nobody");
}
