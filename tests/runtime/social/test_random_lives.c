/* Plays random small worlds beside a plain reference: a table of every pair, and a list of every
 * memory, with no bounds. With default options the two must agree, and nothing may be lost. In a
 * cramped world they must agree but for the losses that were announced, and each of those must have
 * been the least significant. A twin that is saved and restored at every turn must keep up. */
#include "runtime/src/tools.h"
#include "tests/support/saving.h"

#include <math.h>

static const char *const VILLAGE =
    "<model id='me'><trait id='charm'/></model>"
    "<model id='bond' scope='tie'><trait id='liking' start='target.me.charm'/>"
    "<trait id='grudge' min='0' half-life='100'/></model>"
    "<role id='spouse' inverse='spouse'/><role id='boss' inverse='hand'/><role id='hand'/>"
    "<role id='fan'/><archetype id='worker'><tie to='d' as='hand'/></archetype>"
    "<character id='a'><tie to='b' as='spouse'><set trait='bond.grudge' value='0.5'/></tie>"
    "</character><character id='b'><set trait='me.charm' value='0.5'/></character>"
    "<character id='c' like='worker'/><character id='d'/><character id='e'/>"
    "<character id='f'><set trait='me.charm' value='-0.25'/></character>"
    "<event id='slight' memory='20'/><event id='feud' memory='500'/>"
    "<event id='vow' memory='forever'/><event id='sighting' memory='200' supersedes='true'/>"
    "<rule on='feud' as='target hearer'>"
    "<effect add='0.5 * event.amount' to='tie(self, actor).bond.grudge'/></rule>"
    "<event id='chat'/><rule on='chat' as='actor'><tell/></rule>"
    "<event id='pardon'/><rule on='pardon' as='actor'><forget actor='target'/></rule>";

enum { FOLK = 6, TURNS = 800, CRAMPED_TIES = 1, CRAMPED_MEMORIES = 2, NOBODY = -1, TICK = 5000 };
enum { SPOUSE = 1, BOSS = 2, HAND = 4, FAN = 8, ROLES = 4 };
enum { SLIGHT, FEUD, VOW, SIGHTING, KINDS };

static const char *const names[FOLK] = {"a", "b", "c", "d", "e", "f"};
static const double charms[FOLK] = {0, 0.5, 0, 0, 0, -0.25};
static const char *const role_names[ROLES] = {"spouse", "boss", "hand", "fan"};
static const unsigned inverses[ROLES] = {SPOUSE, HAND, BOSS, 0};
static const char *const kinds[KINDS] = {"slight", "feud", "vow", "sighting"};
static const double half_lives[KINDS] = {20, 500, INFINITY, 200};

/* ---- The reference -------------------------------------------------------------------------- */

typedef struct Bond {
    bool exists;
    unsigned roles;
    double liking; /* less its start */
    double grudge;
} Bond;

/* Someone who is retired, and whose key is then used again, gets a number from FOLK up. */
typedef struct Memory {
    int kind;
    int actor;
    int target;
    int source;
    mien_time time;
    double amount;
    double confidence; /* at `time` */
} Memory;

typedef enum Whereabouts { UNBORN, HERE, STREAMED_OUT, DEAD, RETIRED } Whereabouts;

typedef struct Village {
    Scene worlds[2]; /* the one that is compared, and its twin */
    GRand *random;
    bool is_cramped;
    Whereabouts where[FOLK];
    Save saves[FOLK];
    Bond bonds[FOLK][FOLK];
    GArray *memories[FOLK];
    int last_number;
    int newcomer; /* who was streamed in on this turn, or NOBODY */
    mien_time now;
    int evictions[2]; /* of ties, and of memories */
} Village;

static mien_key key_of(int who)
{
    return mien_id_of(names[who]);
}

static Memory *memory_at(const Village *village, int who, guint index)
{
    return &g_array_index(village->memories[who], Memory, index);
}

static double confidence_of(const Village *village, const Memory *memory)
{
    double age = (double)(village->now - memory->time) / MIEN_SECOND;
    double confidence = memory->confidence * exp2(-age / half_lives[memory->kind]);
    return confidence < 0.05 ? 0 : confidence;
}

static Memory *rival_of(const Village *village, int who, const Memory *news)
{
    for (guint i = 0; i < village->memories[who]->len; i++) {
        Memory *memory = memory_at(village, who, i);
        if (memory->kind == news->kind && memory->target == news->target &&
            (news->kind == SIGHTING ||
             (memory->actor == news->actor && memory->time == news->time))) {
            return memory;
        }
    }
    return NULL;
}

static void learn(Village *village, int who, const Memory *news)
{
    Memory *rival = rival_of(village, who, news);
    if (rival) {
        *rival = *news;
    } else {
        g_array_append_val(village->memories[who], *news);
    }
    bool is_aggrieved = news->kind == FEUD && (news->source != NOBODY || news->target == who);
    if (is_aggrieved && news->actor < FOLK && village->where[news->actor] != RETIRED) {
        Bond *bond = &village->bonds[who][news->actor];
        bond->exists = true;
        bond->grudge = MIN(bond->grudge + 0.5 * news->amount, 1);
    }
}

static void give_role(Village *village, int from, int to, int role, bool held)
{
    Bond *ends[] = {&village->bonds[from][to], &village->bonds[to][from]};
    const unsigned bits[] = {1u << role, inverses[role]};
    for (int i = 0; i < 2; i++) {
        ends[i]->roles = held ? ends[i]->roles | bits[i] : ends[i]->roles & ~bits[i];
        ends[i]->exists |= ends[i]->roles != 0;
    }
}

static void rename_in_memories(Village *village, int who)
{
    int number = ++village->last_number;
    for (int owner = 0; owner < FOLK; owner++) {
        for (guint i = 0; i < village->memories[owner]->len; i++) {
            Memory *memory = memory_at(village, owner, i);
            memory->actor = memory->actor == who ? number : memory->actor;
            memory->target = memory->target == who ? number : memory->target;
            memory->source = memory->source == who ? number : memory->source;
        }
    }
}

/* ---- Doing the same to all three ------------------------------------------------------------ */

/* Each is called `scene` in turn. */
#define FOR_EACH_WORLD(village)                                                                    \
    for (const Scene *scene = (village)->worlds; scene < (village)->worlds + 2; scene++)

static mien_entity handle_of(const Village *village, int who)
{
    mien_entity entity = 0;
    mien_entity_of(village->worlds[0].world, key_of(who), &entity);
    return entity;
}

static int pick(const Village *village, int count)
{
    return g_rand_int_range(village->random, 0, count);
}

static void pass_time(Village *village, mien_time span)
{
    village->now += span;
    FOR_EACH_WORLD (village) {
        run_to(*scene, village->now);
    }
    for (int who = 0; who < FOLK; who++) {
        for (int other = 0; other < FOLK; other++) {
            village->bonds[who][other].grudge *= exp2((double)-span / MIEN_SECOND / 100);
        }
        for (guint i = village->memories[who]->len; i-- > 0;) {
            if (confidence_of(village, memory_at(village, who, i)) == 0) {
                g_array_remove_index(village->memories[who], i);
            }
        }
    }
}

static void spawn(Village *village, int who)
{
    FOR_EACH_WORLD (village) {
        enter_unplaced(*scene, names[who]);
    }
    if (village->where[who] == RETIRED) {
        rename_in_memories(village, who);
    }
    g_array_set_size(village->memories[who], 0);
    for (int other = 0; other < FOLK; other++) {
        unsigned paired = village->bonds[who][other].roles & ~(unsigned)FAN;
        village->bonds[who][other] = (Bond){paired != 0, paired, 0, 0};
    }
    if (who == 0 && village->where[1] != RETIRED) {
        village->bonds[0][1].exists = true;
        village->bonds[0][1].grudge = 0.5;
    }
    if (who == 0 && village->where[0] == UNBORN) {
        give_role(village, 0, 1, 0, true);
    }
    if (who == 2 && village->where[3] != RETIRED) {
        give_role(village, 2, 3, 2, true);
    }
    village->where[who] = HERE;
}

static void come_or_go(Village *village, int who)
{
    mien_entity entity = handle_of(village, who);
    if (entity) {
        village->saves[who] = save_of(village->worlds[0].world, entity);
        village->where[who] = pick(village, 4) ? STREAMED_OUT : DEAD;
    } else if (village->where[who] == STREAMED_OUT) {
        village->where[who] = HERE;
        village->newcomer = who;
    } else {
        spawn(village, who);
        return;
    }
    Save save = village->saves[who];
    FOR_EACH_WORLD (village) {
        assert_ok(entity ? mien_despawn(scene->world, entity)
                         : mien_restore_entity(scene->world, save.bytes, save.size,
                                               &(mien_entity){0}, NULL));
    }
}

static void retire(Village *village, int who)
{
    FOR_EACH_WORLD (village) {
        assert_ok(mien_retire(scene->world, key_of(who)));
    }
    village->where[who] = RETIRED;
    for (int other = 0; other < FOLK; other++) {
        village->bonds[who][other] = village->bonds[other][who] = (Bond){0};
    }
}

static void change_role_or_end_tie(Village *village, int from, int to)
{
    int role = pick(village, ROLES + 1);
    bool held =
        pick(village, 2) && village->where[from] != RETIRED && village->where[to] != RETIRED;
    FOR_EACH_WORLD (village) {
        assert_ok(role == ROLES ? mien_tie_end(scene->world, key_of(from), key_of(to))
                                : mien_role_set_by_key(scene->world, key_of(from), key_of(to),
                                                       mien_id_of(role_names[role]), held));
    }
    if (role < ROLES) {
        give_role(village, from, to, role, held);
        return;
    }
    for (role = 0; role < ROLES; role++) {
        give_role(village, from, to, role, false);
    }
    village->bonds[from][to] = (Bond){0};
}

static void change_liking(Village *village, int from, int to)
{
    float liking = (float)g_rand_double_range(village->random, -1, 1);
    FOR_EACH_WORLD (village) {
        set_tie(*scene, handle_of(village, from), handle_of(village, to), "bond.liking", liking);
    }
    village->bonds[from][to].exists = true;
    village->bonds[from][to].liking = liking - charms[to];
}

static void emit(Village *village, const char *event, int actor, int target, float amount, int only)
{
    mien_event_def def = {sizeof def,
                          MIEN_GIVES_AMOUNT,
                          mien_id_of(event),
                          handle_of(village, actor),
                          handle_of(village, target),
                          only == NOBODY ? 0 : handle_of(village, only),
                          .amount = amount};
    FOR_EACH_WORLD (village) {
        assert_ok(mien_emit(scene->world, &def));
    }
    pass_time(village, TICK);
}

/* In a cramped world only one learns of it, so that a loss comes after all that the reference does.
 */
static void do_deed(Village *village, int actor, int target)
{
    float amount = (float)g_rand_double_range(village->random, 0.01, 1);
    Memory deed = {pick(village, KINDS), actor, target, NOBODY, village->now, amount, 1};
    emit(village, kinds[deed.kind], actor, target, amount, village->is_cramped ? target : NOBODY);
    if (!village->is_cramped) {
        learn(village, actor, &deed);
    }
    learn(village, target, &deed);
}

static void chat(Village *village, int teller, int listener)
{
    emit(village, "chat", teller, listener, 1, teller);
    Memory news = {0};
    for (guint i = 0; i < village->memories[teller]->len; i++) {
        const Memory *memory = memory_at(village, teller, i);
        const Memory *known = rival_of(village, listener, memory);
        if (memory->actor != listener && memory->source != listener &&
            (!known || known->time < memory->time) &&
            confidence_of(village, memory) > confidence_of(village, &news)) {
            news = *memory;
        }
    }
    news.source = teller;
    news.confidence = round(news.confidence * 0.7 * 30000) / 30000;
    bool is_believed = confidence_of(village, &news) > 0;
    pass_time(village, TICK);
    if (is_believed) {
        learn(village, listener, &news);
    }
}

static void pardon(Village *village, int who, int culprit)
{
    emit(village, "pardon", who, culprit, 1, who);
    for (guint i = village->memories[who]->len; i-- > 0;) {
        if (memory_at(village, who, i)->actor == culprit) {
            g_array_remove_index(village->memories[who], i);
        }
    }
}

/* In a cramped world, only couples have roles, so that those never fill the pool. */
static void take_turn(Village *village)
{
    int who = pick(village, FOLK);
    int other = (who + 1 + pick(village, FOLK - 1)) % FOLK;
    village->newcomer = NOBODY;
    int dice = pick(village, 100);
    bool are_here = village->where[who] == HERE && village->where[other] == HERE;
    if (dice < (village->where[who] == HERE ? 8 : 50)) {
        come_or_go(village, who);
    } else if (dice < 10 && !village->is_cramped) {
        retire(village, who);
    } else if (dice < 15) {
        pass_time(village, pick(village, 60) * MIEN_SECOND);
    } else if (dice < 30 || !are_here) {
        change_role_or_end_tie(village, who, village->is_cramped ? who ^ 1 : other);
    } else if (dice < 35) {
        FOR_EACH_WORLD (village) {
            assert_ok(mien_set_pace(scene->world, handle_of(village, who), (uint32_t)dice % 2));
        }
    } else if (dice < 55) {
        change_liking(village, who, other);
    } else if (dice < 80) {
        do_deed(village, who, other);
    } else {
        (dice < 97 ? chat : pardon)(village, who, other);
    }
}

/* ---- Comparing ------------------------------------------------------------------------------ */

/* Gives a number from FOLK up for a key that is none of the folk's. */
static int number_of(mien_key key)
{
    int who = 0;
    while (who < FOLK && key != key_of(who)) {
        who++;
    }
    return key ? who : NOBODY;
}

static int number_of_handle(const Village *village, mien_entity entity)
{
    mien_key key = 0;
    mien_key_of(village->worlds[0].world, entity, &key);
    return number_of(key);
}

static double tie_significance(const Village *village, int from, int to)
{
    const Bond *bond = &village->bonds[from][to];
    bool is_authored = from + to == 1 || (from == 2 && to == 3);
    return !bond->exists || bond->roles || is_authored ? INFINITY
                                                       : fabs(bond->liking) / 2 + bond->grudge;
}

static double memory_significance(const Village *village, const Memory *memory)
{
    double confidence = confidence_of(village, memory);
    double left = memory->kind == VOW ? 1e20 : half_lives[memory->kind] * log2(confidence / 0.05);
    return confidence * left * (0.05 + memory->amount) / (1 + memory->amount);
}

/* Takes out the least significant memory of a kind, and gives its significance. */
static double forget_least(Village *village, int who, mien_id event)
{
    double least = INFINITY;
    guint found = 0;
    for (guint i = 0; i < village->memories[who]->len; i++) {
        const Memory *memory = memory_at(village, who, i);
        if (mien_id_of(kinds[memory->kind]) == event &&
            memory_significance(village, memory) < least) {
            least = memory_significance(village, memory);
            found = i;
        }
    }
    expect_that(isfinite(least), "number %d lost a memory that it never had", who);
    g_array_remove_index(village->memories[who], found);
    return least;
}

/* Ranks are held to about three digits, and were worked out a tick or two ago. */
static void check_survivors(const Village *village, double greatest_tie, double greatest_memory)
{
    guint memory_count = 0;
    for (int who = 0; who < FOLK; who++) {
        for (int other = 0; village->where[who] == HERE && other < FOLK; other++) {
            /* A tie that was changed while its owner was away is kept until the owner is back. */
            bool was_held = who == village->newcomer && other == (who ^ 1);
            expect_that(was_held || tie_significance(village, who, other) >= 0.99 * greatest_tie,
                        "the tie from %s to %s outlasted a stronger", names[who], names[other]);
        }
        for (guint i = 0; village->where[who] == HERE && i < village->memories[who]->len; i++) {
            expect_that(memory_significance(village, memory_at(village, who, i)) >=
                            0.99 * greatest_memory,
                        "a memory of %s outlasted a stronger", names[who]);
            memory_count++;
        }
    }
    expect_that(greatest_memory == 0 || memory_count == FOLK * CRAMPED_MEMORIES,
                "a memory was evicted from a pool of %u", memory_count);
}

/* A tie that an absentee loses is not lost to the reference, since it comes back in the save. */
static void follow_losses(Village *village)
{
    double greatest[2] = {0, 0};
    poll_all(village->worlds[0]);
    poll_all(village->worlds[1]);
    for (guint i = 0; i < village->worlds[0].notices->len; i++) {
        const mien_notice *notice = &g_array_index(village->worlds[0].notices, mien_notice, i);
        bool is_memory = notice->detail == MIEN_LOST_MEMORY;
        expect_that(village->is_cramped && (is_memory || notice->detail == MIEN_LOST_TIE),
                    "loss %g", notice->detail);
        int who = number_of_handle(village, notice->entity);
        if (is_memory) {
            double significance = forget_least(village, who, notice->what);
            greatest[1] = MAX(greatest[1], significance);
        } else if (who != NOBODY) {
            int other = number_of(notice->what);
            greatest[0] = MAX(greatest[0], tie_significance(village, who, other));
            expect_that(isfinite(greatest[0]), "the tie from number %d to %d went", who, other);
            village->bonds[who][other] = (Bond){0};
        }
        village->evictions[is_memory]++;
    }
    g_array_set_size(village->worlds[0].notices, 0);
    check_survivors(village, greatest[0], greatest[1]);
}

static void compare_ties(const Village *village, int from)
{
    mien_world *world = village->worlds[0].world;
    bool has_all = village->where[from] == HERE || !village->is_cramped;
    uint32_t expected = 0;
    for (int to = 0; to < FOLK; to++) {
        const Bond *bond = &village->bonds[from][to];
        for (int role = 0; role < ROLES; role++) {
            uint32_t held = 2;
            mien_role_get_by_key(world, key_of(from), key_of(to), mien_id_of(role_names[role]),
                                 &held);
            expect_that(held == (bond->roles >> role & 1), "%s as %s of %s", names[from],
                        role_names[role], names[to]);
        }
        float liking = 2;
        float grudge = 2;
        mien_tie_get_by_key(world, key_of(from), key_of(to), mien_id_of("bond.liking"), &liking);
        mien_tie_get_by_key(world, key_of(from), key_of(to), mien_id_of("bond.grudge"), &grudge);
        expect_that(!has_all || (fabs(liking - charms[to] - bond->liking) < 1e-5 &&
                                 fabs(grudge - bond->grudge) < 1e-3),
                    "from %s to %s: liking %g, grudge %g", names[from], names[to], liking, grudge);
        expected += bond->exists;
    }
    uint32_t count = 0;
    mien_ties_by_key(world, key_of(from), NULL, 0, &count);
    expect_that(!has_all || count == expected, "%s has %u ties, not %u", names[from], count,
                expected);
}

static void compare_memories(const Village *village, int who)
{
    g_autoptr(GArray) beliefs = catalog_memories(village->worlds[0].world, handle_of(village, who));
    expect_that(beliefs->len == village->memories[who]->len, "%s has %u memories, not %u",
                names[who], beliefs->len, village->memories[who]->len);
    for (guint i = 0; i < beliefs->len; i++) {
        const mien_belief *belief = &g_array_index(beliefs, mien_belief, i);
        const Memory *memory = memory_at(village, who, i);
        expect_that(belief->event == mien_id_of(kinds[memory->kind]) &&
                        belief->time == memory->time &&
                        number_of(belief->actor) == MIN(memory->actor, FOLK) &&
                        number_of(belief->target) == MIN(memory->target, FOLK) &&
                        number_of(belief->source) == MIN(memory->source, FOLK) &&
                        belief->amount == memory->amount &&
                        fabs(belief->confidence - confidence_of(village, memory)) < 1e-4,
                    "memory %u of %s", i, names[who]);
    }
}

static GBytes *state_of(mien_world *world)
{
    uint64_t size = 0;
    mien_save(world, MIEN_WORLD, NULL, 0, &size);
    void *bytes = g_malloc(size);
    mien_save(world, MIEN_WORLD, bytes, size, &size);
    return g_bytes_new_take(bytes, size);
}

static void compare_all(Village *village)
{
    follow_losses(village);
    for (int who = 0; who < FOLK; who++) {
        compare_ties(village, who);
        if (village->where[who] == HERE) {
            compare_memories(village, who);
        }
    }
    const char *fault = mien_check_integrity(village->worlds[0].world, 0);
    expect_that(!fault, "%s", fault);
    g_autoptr(GBytes) state = state_of(village->worlds[0].world);
    g_autoptr(GBytes) twin = state_of(village->worlds[1].world);
    expect_that(g_bytes_equal(state, twin), "the restored twin has gone its own way");
    assert_ok(mien_restore(village->worlds[1].world, g_bytes_get_data(twin, NULL),
                           g_bytes_get_size(twin), NULL));
}

static Village *play(int seed, bool is_cramped)
{
    mien_world_def def = {.notices = KIND(LOST)};
    if (is_cramped) {
        def = (mien_world_def){.capacity = FOLK,
                               .ties = CRAMPED_TIES,
                               .memories = CRAMPED_MEMORIES,
                               .notices = KIND(LOST)};
    }
    Village *village = scratch_keep(g_new0(Village, 1), g_free);
    village->worlds[0] = scene_with(VILLAGE, def);
    village->worlds[1] = scene_from(village->worlds[0].blob, def);
    village->random = scratch_random(seed);
    village->is_cramped = is_cramped;
    village->last_number = FOLK;
    for (int who = 0; who < FOLK; who++) {
        village->memories[who] =
            scratch_keep(g_array_new(false, false, sizeof(Memory)), (GDestroyNotify)g_array_unref);
    }
    for (int born = 0; born < FOLK;) {
        int who = pick(village, FOLK);
        if (village->where[who] == UNBORN) {
            spawn(village, who);
            born++;
        }
    }
    for (int turn = 0; turn < TURNS; turn++) {
        pass_time(village, (mien_time)2 * TICK);
        take_turn(village);
        compare_all(village);
    }
    return village;
}

TEST_EACH(a_default_world_agrees_with_one_that_has_no_bounds, 8)
{
    play(_i, false);
}

TEST_EACH(a_cramped_world_loses_only_the_least_significant_and_says_so, 8)
{
    const Village *village = play(1000 + _i, true);
    ck_assert(village->evictions[0] > 0 && village->evictions[1] > 0);
}
