/* Plays random problems of flags and stocks, and compares what the character pays with the least
 * that an exhaustive search finds. */
#include "tests/support/minds.h"

enum {
    FLAGS = 4,
    TRAITS = 7,
    MOST_IN_STOCK = 5,
    STATES = (1 << FLAGS) * 6 * 6 * 6,
    ACTIONS = 10,
    MOST_TERMS = 3,
    LONGEST = 8,
    NO_WAY = 1 << 20
};

typedef enum Relation { AT_LEAST, AT_MOST, EQUAL } Relation;

typedef struct Term {
    int trait;
    Relation relation;
    int value;
} Term;

/* All of its terms must hold. With `is_choice`, either of the first two will do. */
typedef struct Test {
    int count;
    bool is_choice;
    Term terms[MOST_TERMS];
} Test;

typedef struct Write {
    int trait;
    int value; /* assigned to a flag, or added to a stock */
} Write;

typedef struct Move {
    Test needs;
    int cost;
    int write_count;
    Write writes[3];
} Move;

typedef struct State {
    int values[TRAITS];
} State;

typedef struct Problem {
    State start;
    Test wants;
    Move moves[ACTIONS];
} Problem;

static int most_of(int trait)
{
    return trait < FLAGS ? 1 : MOST_IN_STOCK;
}

/* ---- Making problems ------------------------------------------------------------------------ */

static Test random_test(GRand *random, int least_terms)
{
    Test test = {.count = g_rand_int_range(random, least_terms, MOST_TERMS + (least_terms > 0))};
    test.is_choice = test.count > 1 && g_rand_int_range(random, 0, 6) == 0;
    for (int i = 0; i < test.count; i++) {
        int trait = g_rand_int_range(random, 0, TRAITS);
        int kind = g_rand_int_range(random, 0, 6);
        Relation relation = kind < 4 ? AT_LEAST : kind == 4 ? AT_MOST : EQUAL;
        int value = g_rand_int_range(random, 1, most_of(trait) + 1);
        test.terms[i] = (Term){trait, relation, relation == AT_MOST ? value - 1 : value};
    }
    return test;
}

static Problem random_problem(GRand *random)
{
    static const int amounts[] = {-3, -2, -1, 1, 1, 1, 2, 3};
    Problem problem = {.wants = random_test(random, 2)};
    for (int i = 0; i < TRAITS; i++) {
        problem.start.values[i] = g_rand_int_range(random, 0, 4) == 0;
    }
    for (Move *move = problem.moves; move < problem.moves + ACTIONS; move++) {
        move->needs = random_test(random, 0);
        move->cost = g_rand_int_range(random, 1, 10);
        move->write_count = g_rand_int_range(random, 1, 4);
        for (int i = 0; i < move->write_count; i++) {
            int trait = g_rand_int_range(random, 0, TRAITS);
            int value = trait < FLAGS ? g_rand_int_range(random, 0, 3) > 0
                                      : amounts[g_rand_int_range(random, 0, G_N_ELEMENTS(amounts))];
            move->writes[i] = (Write){trait, value};
        }
    }
    return problem;
}

/* ---- The exhaustive search ------------------------------------------------------------------ */

static bool passes(const Test *test, const State *state)
{
    bool held[MOST_TERMS] = {true, true, true};
    for (int i = 0; i < test->count; i++) {
        const Term *term = &test->terms[i];
        int excess = state->values[term->trait] - term->value;
        held[i] = term->relation == AT_LEAST  ? excess >= 0
                  : term->relation == AT_MOST ? excess <= 0
                                              : excess == 0;
    }
    return (test->is_choice ? held[0] || held[1] : held[0] && held[1]) && held[2];
}

static State after(const Move *move, State state)
{
    for (const Write *write = move->writes; write < move->writes + move->write_count; write++) {
        int value = write->value + (write->trait < FLAGS ? 0 : state.values[write->trait]);
        state.values[write->trait] = CLAMP(value, 0, most_of(write->trait));
    }
    return state;
}

static int number_of(const State *state)
{
    int number = 0;
    for (int i = 0; i < TRAITS; i++) {
        number = number * (most_of(i) + 1) + state->values[i];
    }
    return number;
}

typedef struct Way {
    int cost;
    int steps;
    bool is_queued;
    State end;
} Way;

/* Improves the way to every state until none can be improved, and gives the best to the goal. */
static Way cheapest_way(const Problem *problem)
{
    static Way ways[STATES];
    for (int i = 0; i < STATES; i++) {
        ways[i].cost = NO_WAY;
    }
    Way best = {.cost = NO_WAY};
    GQueue queue = G_QUEUE_INIT;
    ways[number_of(&problem->start)] = (Way){0, 0, true, problem->start};
    g_queue_push_tail(&queue, &ways[number_of(&problem->start)]);
    for (Way *way; (way = g_queue_pop_head(&queue));) {
        way->is_queued = false;
        best = way->cost < best.cost && passes(&problem->wants, &way->end) ? *way : best;
        for (const Move *move = problem->moves; move < problem->moves + ACTIONS; move++) {
            State end = after(move, way->end);
            Way *next = &ways[number_of(&end)];
            if (passes(&move->needs, &way->end) && way->cost + move->cost < next->cost) {
                if (!next->is_queued) {
                    g_queue_push_tail(&queue, next);
                }
                *next = (Way){way->cost + move->cost, way->steps + 1, true, end};
            }
        }
    }
    return best;
}

/* ---- Playing -------------------------------------------------------------------------------- */

static const char *text_of_test(const Test *test, bool is_reversed)
{
    static const char *const words[] = {"at least", "at most", "=="};
    const char *terms[MOST_TERMS] = {0};
    for (int i = 0; i < test->count; i++) {
        const Term *term = &test->terms[i];
        terms[i] = format("m.t%d %s %d", term->trait, words[term->relation], term->value);
    }
    const char *text = terms[0];
    for (int i = 1; i < test->count; i++) {
        text = format("(%s %s %s)", is_reversed ? terms[i] : text,
                      i == 1 && test->is_choice ? "or" : "and", is_reversed ? text : terms[i]);
    }
    return text;
}

/* Actions are tried in order of id, so reversing the ids reverses that. */
static const char *id_of_move(int move, bool is_reversed)
{
    return format("a%d", is_reversed ? ACTIONS - 1 - move : move);
}

static const mien_blob *blob_of_problem(const Problem *problem, bool is_reversed)
{
    GString *xml = scratch_string("<model id='m'>");
    for (int i = 0; i < TRAITS; i++) {
        g_string_append_printf(xml, "<trait id='t%d' min='0' max='%d' start='%d'/>", i, most_of(i),
                               problem->start.values[i]);
    }
    g_string_append_printf(xml, "</model><goal id='g' wants='%s'/>",
                           text_of_test(&problem->wants, is_reversed));
    for (int i = 0; i < ACTIONS; i++) {
        const Move *move = &problem->moves[i];
        g_string_append_printf(xml, "<action id='%s' weight='0' cost='%d'>",
                               id_of_move(i, is_reversed), move->cost);
        if (move->needs.count > 0) {
            g_string_append_printf(xml, "<require that='%s'/>",
                                   text_of_test(&move->needs, is_reversed));
        }
        for (const Write *write = move->writes; write < move->writes + move->write_count; write++) {
            g_string_append_printf(xml, "<effect %s='%d' to='m.t%d'/>",
                                   write->trait < FLAGS ? "assign" : "add", write->value,
                                   write->trait);
        }
        g_string_append(xml, "</action>");
    }
    /* Random content earns warnings. */
    const mien_blob *blob = try_body(xml->str)->blob;
    ck_assert_ptr_nonnull(blob);
    return blob;
}

/* What a character pays to meet the goal. NO_WAY if it does nothing, and more if it acts in vain.
 */
static int cost_in_play(const Problem *problem, bool is_reversed)
{
    Scene scene =
        scene_from(blob_of_problem(problem, is_reversed), (mien_world_def){.capacity = 1});
    enter_unplaced(scene, "tom");
    run_for(scene, 20);
    ck_assert_uint_eq(count_notices(scene, MIEN_OUT_OF_BUDGET), 0);
    g_auto(GStrv) done = g_strsplit(started(scene), " ", -1);
    State state = problem->start;
    int cost = 0;
    for (char **id = done; *id; id++) {
        int number = (*id)[1] - '0';
        const Move *move = &problem->moves[is_reversed ? ACTIONS - 1 - number : number];
        state = after(move, state);
        cost += move->cost;
    }
    return cost + (passes(&problem->wants, &state) ? 0 : NO_WAY);
}

TEST_EACH(every_problem_that_can_be_solved_is_and_nearly_all_at_the_least_cost, 3)
{
    enum { PROBLEMS_OF_EACH_LENGTH = 8, SHORTEST = 3 };
    GRand *random = scratch_random(_i);
    int counts[LONGEST + 1] = {0};
    int plays = 0;
    int cheapest = 0;
    while (plays < 2 * PROBLEMS_OF_EACH_LENGTH * (LONGEST - SHORTEST + 1)) {
        Problem problem = random_problem(random);
        Way way = cheapest_way(&problem);
        if (way.steps < SHORTEST || way.steps > LONGEST ||
            counts[way.steps]++ >= PROBLEMS_OF_EACH_LENGTH) {
            continue;
        }
        for (int is_reversed = 0; is_reversed <= 1; is_reversed++, plays++) {
            int cost = cost_in_play(&problem, is_reversed);
            ck_assert_msg(cost >= way.cost && cost < NO_WAY, "paid %d, not %d, for %s", cost,
                          way.cost, read_file("main.xml", NULL));
            cheapest += cost == way.cost;
        }
    }
    ck_assert_int_ge(100L * cheapest, 95L * plays);
}

TEST(nothing_is_done_for_a_problem_that_cannot_be_solved)
{
    GRand *random = scratch_random(7);
    for (int played = 0; played < 40;) {
        Problem problem = random_problem(random);
        if (cheapest_way(&problem).cost == NO_WAY) {
            ck_assert_int_eq(cost_in_play(&problem, played++ % 2), NO_WAY);
        }
    }
}

/* ---- Many characters with one problem ------------------------------------------------------- */

static void keep_to_flags(Test *test)
{
    for (Term *term = test->terms; term < test->terms + test->count; term++) {
        *term = (Term){term->trait % FLAGS, EQUAL, term->value % 2};
    }
    test->is_choice = false;
}

static Problem problem_of_flags(GRand *random)
{
    Problem problem = random_problem(random);
    keep_to_flags(&problem.wants);
    for (Move *move = problem.moves; move < problem.moves + ACTIONS; move++) {
        keep_to_flags(&move->needs);
        move->cost = move->cost % 3 + 1;
        for (Write *write = move->writes; write < move->writes + move->write_count; write++) {
            *write = (Write){write->trait % FLAGS, write->value > 0};
        }
    }
    return problem;
}

/* An explanation takes no shortcut, whereas thinking takes over the last character's problem. The
 * second half of the crowd has a flag that is only half set. */
TEST(a_crowd_in_different_states_does_just_what_each_would_alone)
{
    enum { CROWD = 2 << FLAGS };
    GRand *random = scratch_random(11);
    int starts = 0;
    for (int round = 0; round < 24; round++) {
        Problem problem = round % 4 ? problem_of_flags(random) : random_problem(random);
        Scene scene =
            scene_from(blob_of_problem(&problem, false), (mien_world_def){.capacity = CROWD});
        mien_entity crowd[CROWD];
        mien_activity choices[CROWD];
        for (int i = 0; i < CROWD; i++) {
            crowd[i] = enter_unplaced(scene, format("c%d", i));
            for (int flag = 0; flag < FLAGS; flag++) {
                set_trait(scene, crowd[i], format("m.t%d", flag),
                          (i >> flag & 1) * (flag == 0 && i >> FLAGS ? 0.5 : 1));
            }
            assert_ok(
                mien_explain_mind(scene.world, crowd[i], &choices[i], NULL, 0, &(uint32_t){0}));
        }
        run_for(scene, 0.9);
        for (int i = 0; i < CROWD; i++) {
            ck_assert_uint_eq(activity_of(scene, crowd[i]).action, choices[i].action);
            starts += choices[i].action != 0;
        }
    }
    ck_assert_int_gt(starts, 150);
}
