#include "tests/support/content.h"

static Actor asking(const char *choice)
{
    return actor_from(compile_body(format("<model id='m'><trait id='x'/></model>%s", choice)),
                      NULL);
}

static mien_decision decide(Actor actor)
{
    mien_decision decision = {0};
    expect_that(mien_choose(actor.world, actor.entity, mien_id_of("c"), 0, &decision) == MIEN_OK,
                "no answer");
    return decision;
}

TEST(equal_scores_go_to_the_first_id_whatever_the_order_written)
{
    Actor actor = asking("<choice id='c'><option id='Zed'/><option id='able' weight='0.9'/>"
                         "<option id='baker'/><option id='Charlie'/></choice>");
    ck_assert_str_eq(choice_of(actor, "c"), "baker");
    ck_assert_uint_eq(decide(actor).index, 1);
}

TEST(a_score_of_zero_is_an_answer_and_ruled_out_is_none)
{
    Actor actor = asking("<choice id='c'><option id='a'><require that='m.x above 0.5'/></option>"
                         "<option id='b' weight='0'><require that='m.x at least 0'/></option>"
                         "</choice>");
    ck_assert_str_eq(choice_of(actor, "c"), "b");
    set_value(actor, "m.x", -1);
    mien_decision none = decide(actor);
    ck_assert_uint_eq(none.option, 0);
    ck_assert_uint_eq(none.how, MIEN_PICKED_NONE);
    ck_assert_float_eq(none.score, MIEN_RULED_OUT);
}

TEST(a_margin_holds_the_last_answer_until_it_is_clearly_beaten_or_ruled_out)
{
    static const struct {
        double x;
        const char *answer;
        int how;
    } story[] = {
        {0.45, "flat", MIEN_PICKED_BEST},  {0.6, "flat", MIEN_PICKED_HELD},
        {0.601, "rise", MIEN_PICKED_BEST}, {0.43, "rise", MIEN_PICKED_HELD},
        {0.41, "flat", MIEN_PICKED_BEST},  {0.55, "flat", MIEN_PICKED_HELD},
    };
    Actor actor = asking("<choice id='c' margin='0.1'><option id='flat' weight='0.5'/>"
                         "<option id='rise'><require that='m.x above 0.42'/><consider input='m.x'/>"
                         "</option></choice>");
    for (size_t i = 0; i < G_N_ELEMENTS(story); i++) {
        set_value(actor, "m.x", story[i].x);
        ck_assert_str_eq(choice_of(actor, "c"), story[i].answer);
        ck_assert_int_eq(decide(actor).how, story[i].how);
    }
}

static const char *const about_someone =
    "<choice id='c' target='character' margin='0.2'><option id='flat' weight='0.5'/>"
    "<option id='rise'><consider input='target.m.x'/></option></choice>";

TEST(a_margin_is_kept_for_each_target_and_forgets_the_least_recent)
{
    Actor asker = asking(about_someone);
    Actor targets[5];
    for (int i = 0; i < 5; i++) {
        targets[i] = actor_beside(asker, NULL);
        set_value(targets[i], "m.x", i % 2 ? 0 : 1);
        ck_assert_str_eq(choice_about(asker, "c", targets[i].entity), i % 2 ? "flat" : "rise");
        set_value(targets[i], "m.x", i % 2 ? 0.6 : 0.4);
    }
    pass_seconds(asker, 1); /* a game that never polls is not held up */
    mien_notice notices[2];
    uint32_t count = 0;
    assert_ok(mien_poll(asker.world, notices, 2, &count));
    ck_assert(count == 1 && notices->kind == MIEN_LOST && notices->detail == MIEN_LOST_ANSWER);
    for (int i = 4; i > 0; i--) {
        ck_assert_str_eq(choice_about(asker, "c", targets[i].entity), i % 2 ? "flat" : "rise");
    }
    ck_assert_str_eq(choice_about(asker, "c", targets[0].entity), "flat");
    ck_assert_str_eq(choice_about(targets[1], "c", targets[2].entity), "flat");
}

static const char *const lottery = "<option id='a' weight='0.8'/><option id='b' weight='0.6'/>"
                                   "<option id='c' weight='0.2'/><option id='d' weight='0'/>"
                                   "<option id='e'><require that='false'/></option></choice>";

TEST_EACH(a_random_pick_is_as_likely_as_its_score, 2)
{
    enum { DRAWS = 40000 };
    static const double shares[][5] = {{0.5, 0.375, 0.125, 0, 0}, {4 / 7.0, 3 / 7.0, 0, 0, 0}};
    Actor actor =
        asking(format("<choice id='c' pick='random' within='%s'>%s", _i ? "0.2" : "1", lottery));
    double counts[5] = {0};
    for (int i = 0; i < DRAWS; i++) {
        counts[decide(actor).index]++;
    }
    for (int i = 0; i < 5; i++) {
        /* Four standard deviations. */
        expect_near(counts[i] / DRAWS, shares[_i][i], shares[_i][i] > 0 ? 0.01 : 0, "a share");
    }
}

static const char *picks_of(const mien_blob *blob, uint64_t seed, uint64_t key, int spawned_before)
{
    mien_world_def world = {sizeof world, .seed = seed};
    Actor actor = {blob, world_with(blob, &world), 0};
    for (int i = 0; i < spawned_before; i++) {
        decide(actor_beside(actor, NULL));
    }
    mien_spawn_def def = {sizeof def, .key = key};
    assert_ok(mien_spawn_with(actor.world, &def, &actor.entity));
    GString *picks = scratch_string("");
    for (int i = 0; i < 40; i++) {
        g_string_append(picks, choice_of(actor, "c"));
    }
    return picks->str;
}

TEST(random_picks_follow_the_seed_and_the_key_and_not_the_order_of_spawning)
{
    const mien_blob *blob = asking(format("<choice id='c' pick='random'>%s", lottery)).blob;
    ck_assert_str_eq(picks_of(blob, 1, 7, 0), picks_of(blob, 1, 7, 5));
    ck_assert_str_ne(picks_of(blob, 1, 7, 0), picks_of(blob, 2, 7, 0));
    ck_assert_str_ne(picks_of(blob, 1, 7, 0), picks_of(blob, 1, 8, 0));
}

TEST(a_random_choice_with_a_margin_keeps_what_it_drew)
{
    const mien_blob *blob =
        asking(format("<choice id='c' pick='random' margin='0.01'>%s", lottery)).blob;
    for (uint64_t key = 1; key <= 20; key++) {
        const char *picks = picks_of(blob, 0, key, 0);
        ck_assert_uint_eq(strspn(picks, (char[]){picks[0], '\0'}), 40);
    }
}

TEST(explaining_foretells_the_answer_and_changes_nothing)
{
    Actor actor = asking(format("<choice id='c' pick='random'>%s", lottery));
    Actor twin = actor_from(actor.blob, NULL);
    for (int i = 0; i < 50; i++) {
        mien_decision foretold;
        uint32_t count = 0;
        assert_ok(mien_explain(actor.world, actor.entity, mien_id_of("c"), 0, &foretold, NULL, 0,
                               &count));
        ck_assert_uint_eq(decide(actor).option, foretold.option);
        ck_assert_uint_eq(decide(twin).option, foretold.option);
    }
}

static const char *const detailed =
    "<choice id='c'><option id='b' weight='0.5'><consider name='keen' input='m.x'/>"
    "<consider input='2 * m.x' from='0' to='4'/><require that='m.x above 0'/></option>"
    "<option id='a'><require name='never' that='false'/></option></choice>";

TEST(an_explanation_has_every_figure)
{
    Actor actor = asking(detailed);
    set_value(actor, "m.x", 0.5);
    mien_decision decision;
    mien_reason reasons[8];
    uint32_t count = 0;
    assert_ok(
        mien_explain(actor.world, actor.entity, mien_id_of("c"), 0, &decision, reasons, 8, &count));
    GString *text = scratch_string("");
    for (uint32_t i = 0; i < count; i++) {
        g_string_append_printf(text, "%u %u %s: %g %g\n", reasons[i].index, reasons[i].kind,
                               reasons[i].text, reasons[i].input, reasons[i].output);
    }
    ck_assert_str_eq(text->str, "0 1 a: 1 -1\n"
                                "0 2 never: 0 0\n"
                                "1 1 b: 0.5 0.0625\n"
                                "1 2 m.x above 0: 1 1\n"
                                "1 3 keen: 0.5 0.5\n"
                                "1 3 2 * m.x: 1 0.25\n");
    ck_assert_uint_eq(reasons[5].option, mien_id_of("c.b"));
    ck_assert_float_eq(decision.score, 0.0625f);
}

TEST(a_batch_gives_every_score_on_request)
{
    Actor first = asking(detailed);
    Actor second = actor_beside(first, NULL);
    set_value(second, "m.x", 1);
    mien_decision decisions[2];
    float scores[4];
    mien_batch batch = {sizeof batch,           2,
                        mien_id_of("c"),        (mien_entity[]){second.entity, first.entity},
                        .decisions = decisions, .scores = scores,
                        .score_capacity = 4};
    assert_ok(mien_choose_batch(first.world, &batch));
    const float expected[] = {MIEN_RULED_OUT, 0.25f, MIEN_RULED_OUT, MIEN_RULED_OUT};
    ck_assert_mem_eq(scores, expected, sizeof scores);
}
