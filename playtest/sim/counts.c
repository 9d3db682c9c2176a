/* Counts and times what a scenario's tallies ask for, for each entity and for everyone. */
#include "playtest/sim/counts.h"

#include "compiler/source/text.h"
#include "playtest/sim/play_private.h"

/* Until something happens, ID.first is later than any time and ID.last is earlier. */
#define FIRST_OF_NONE 1e12F
#define LAST_OF_NONE (-1.0F)

struct Counts {
    size_t row_length; /* a Count for everyone, then one for each entity */
    Count *rows;       /* one for each tally */
    float *inputs;
    uint64_t sequence;
};

Counts *counts_new(const Scenario *scenario)
{
    Counts *counts = g_new0(Counts, 1);
    counts->row_length = (size_t)scenario->cast_ids->len + 1;
    counts->rows = g_new0(Count, counts->row_length * scenario->tallies->len);
    counts->inputs = g_new0(float, (size_t)scenario->tallies->len *MEASURE_COUNT);
    return counts;
}

void counts_free(Counts *counts)
{
    g_free(counts->rows);
    g_free(counts->inputs);
    g_free(counts);
}

uint32_t counts_notices(const Scenario *scenario)
{
    uint32_t kinds = 0;
    FOR_EACH (const Tally, tally, scenario->tallies) {
        for (guint i = 0; tally->matches && i < tally->matches->len; i++) {
            kinds |= g_array_index(tally->matches, Match, i).kinds;
        }
    }
    return kinds;
}

/* A condition with no `each` is about nobody in particular, so it has only the shared count. */
static Count *find_count(const Play *play, const Tally *tally, const PlayEntity *owner)
{
    bool is_own = owner && (tally->matches || tally->each);
    Count *row = play->counts->rows + tally->index * play->counts->row_length;
    return is_own ? &row[owner->slot + 1] : row;
}

const Count *count_of(const Play *play, const Tally *tally, const PlayEntity *owner)
{
    return find_count(play, tally, owner);
}

static void add_time(Count *count, mien_time time, uint64_t sequence)
{
    if (count->times++ == 0) {
        count->first = time;
        count->first_sequence = sequence;
    }
    count->last = time;
    count->last_sequence = sequence;
}

static void count_occurrence(Play *play, const Tally *tally, const PlayEntity *owner,
                             mien_time time)
{
    Count *own = find_count(play, tally, owner);
    Count *all = find_count(play, tally, NULL);
    add_time(all, time, play->counts->sequence);
    if (own != all) {
        add_time(own, time, play->counts->sequence);
    }
}

static void add_edge(Count *count, mien_time time, bool opens)
{
    count->closed_time += opens ? -time : time;
    count->open = opens ? count->open + 1 : count->open - 1;
}

/* Starts or ends a period in which an action is performed, or a condition holds. */
static void set_period(Play *play, const Tally *tally, const PlayEntity *owner, mien_time time,
                       bool is_on)
{
    Count *own = find_count(play, tally, owner);
    Count *all = find_count(play, tally, NULL);
    if ((own->open > 0) != is_on) {
        add_edge(all, CLAMP(time, tally->from, tally->until), is_on);
        if (own != all) {
            add_edge(own, CLAMP(time, tally->from, tally->until), is_on);
        }
    }
}

uint32_t matched_kinds(const GArray *matches, const mien_notice *notice)
{
    uint32_t kinds = 0;
    for (guint i = 0; i < matches->len; i++) {
        const Match *match = &g_array_index(matches, Match, i);
        kinds |= match->id == (match->is_cause ? notice->cause : notice->what) ? match->kinds : 0;
    }
    return kinds;
}

static bool passes(Play *play, const Tally *tally, const PlayEntity *self, const PlayEntity *target)
{
    return (!tally->by || play_in_group(play, tally->by, self)) &&
           (!tally->to || play_in_group(play, tally->to, target)) &&
           (!tally->filter || play_probe(play, tally->filter, self, target) != 0);
}

/* A tally that matches only joining times only the partner, and one that matches only starting
 * times only the character who asked. */
static bool is_timed(uint32_t kinds, const PlayEntity *entity)
{
    uint32_t other_side = NOTICE_BIT(entity->is_partner ? MIEN_START : MIEN_JOIN);
    return (kinds & ~other_side) != 0;
}

static void count_notice(Play *play, const Tally *tally, const mien_notice *notice)
{
    uint32_t kinds = matched_kinds(tally->matches, notice);
    if (kinds == 0 || is_retelling(notice)) {
        return;
    }
    const PlayEntity *self = play_entity(play, notice->entity);
    const PlayEntity *target = play_entity(play, notice->target);
    bool is_in_time = notice->time >= tally->from && notice->time <= tally->until;
    if (notice->kind == MIEN_PERFORM && is_timed(kinds, self)) {
        set_period(play, tally, self, notice->time, passes(play, tally, self, target));
    } else if (notice->kind >= MIEN_DONE && notice->kind <= MIEN_INTERRUPTED) {
        set_period(play, tally, self, notice->time, false);
    }
    if (is_in_time && (kinds & NOTICE_BIT(notice->kind)) && passes(play, tally, self, target)) {
        count_occurrence(play, tally, self, notice->time);
    }
}

void counts_notice(Play *play, const mien_notice *notice)
{
    play->counts->sequence++;
    FOR_EACH (const Tally, tally, play->scenario->tallies) {
        if (tally->matches) {
            count_notice(play, tally, notice);
        }
    }
}

static void sample(Play *play, const Tally *tally, const PlayEntity *self)
{
    bool holds = (!self || play_picks(play, tally->each, self)) &&
                 play_probe_own(play, tally->condition, self) != 0;
    if (holds && find_count(play, tally, self)->open == 0) {
        count_occurrence(play, tally, self, play->now);
    }
    set_period(play, tally, self, play->now, holds);
}

void counts_sample(Play *play)
{
    play->counts->sequence++;
    FOR_EACH (const Tally, tally, play->scenario->tallies) {
        if (!tally->condition || !tally->is_counted || play->now < tally->from ||
            play->now > tally->until) {
            continue;
        }
        if (!tally->each) {
            sample(play, tally, NULL);
        }
        for (uint32_t slot = 0; tally->each && slot < play->entity_count; slot++) {
            sample(play, tally, &play->entities[slot]);
        }
    }
}

static void carry_tally(Play *play, const Tally *tally, const Play *old, const Tally *former)
{
    *find_count(play, tally, NULL) = *find_count(old, former, NULL);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        const PlayEntity *entity = play_entity_counterpart(old, &play->entities[slot]);
        if (entity) {
            *find_count(play, tally, &play->entities[slot]) = *find_count(old, former, entity);
        }
    }
}

void counts_carry(Play *play, const Play *old)
{
    play->counts->sequence = old->counts->sequence;
    FOR_EACH (const Tally, tally, play->scenario->tallies) {
        FOR_EACH (const Tally, former, old->scenario->tallies) {
            if (tally->named.id && former->named.id && same_id(tally->named.id, former->named.id) &&
                (tally->matches == NULL) == (former->matches == NULL) &&
                (tally->each == NULL) == (former->each == NULL)) {
                carry_tally(play, tally, old, former);
            }
        }
    }
}

mien_time count_duration(const Play *play, const Tally *tally, const Count *count)
{
    return count->closed_time + count->open * CLAMP(play->now, tally->from, tally->until);
}

static float seconds_of(mien_time time)
{
    return (float)((double)time / MIEN_SECOND);
}

const float *counts_inputs(Play *play, const PlayEntity *owner)
{
    FOR_EACH (const Tally, tally, play->scenario->tallies) {
        const Count *count = count_of(play, tally, owner);
        float *inputs = play->counts->inputs + (size_t)tally->index * MEASURE_COUNT;
        inputs[MEASURE_TIMES] = (float)count->times;
        inputs[MEASURE_FIRST] = count->times ? seconds_of(count->first) : FIRST_OF_NONE;
        inputs[MEASURE_LAST] = count->times ? seconds_of(count->last) : LAST_OF_NONE;
        inputs[MEASURE_SECONDS] = seconds_of(count_duration(play, tally, count));
    }
    return play->counts->inputs;
}
