#include "playtest/train/training_private.h"
#include "tests/support/playing.h"

/* The manual's example. */
static void write_toy(void)
{
    const char *start =
        strstr(read_file(SOURCE_ROOT "/docs/guide/learning.md", NULL), "<!-- game.xml");
    write_file("game.xml", wrapped(format("%.*s", (int)(strstr(start, "```") - start), start)));
}

static const Compilation *compile_for(const char *policy)
{
    CompileOptions options = {.for_playtest = true, .training = policy};
    Compilation *compilation = compile_file("game.xml", &options, NULL);
    blob_of(scratch_keep(compilation, (GDestroyNotify)compilation_free));
    return compilation;
}

static Training *begin(const char *policy, TrainingOptions options)
{
    Training *training = training_new(compile_for(policy), &options, NULL);
    ck_assert_ptr_nonnull(training);
    return scratch_keep(training, (GDestroyNotify)training_free);
}

static const char *finish(Training *training)
{
    g_autoptr(GError) error = NULL;
    bool is_done = training_run(training, NULL, NULL, &error);
    ck_assert_msg(is_done, "%s", error->message);
    return scratch_keep(training_source(training), g_free);
}

static void episode_free(void *episode)
{
    episode_clear(episode);
    g_free(episode);
}

static Episode *play_episode(const Training *training, uint64_t seed)
{
    const Policy *policy = training->progress.policy;
    Episode *episode = g_new(Episode, 1);
    *episode = (Episode){&training->played, policy, policy->lessons->pdata[0], seed,
                         .is_cancelled = &training->is_cancelled};
    episode_play(episode);
    return scratch_keep(episode, episode_free);
}

/* ---- The sums ------------------------------------------------------------------------------- */

static void shake(Agent *agent, GRand *random, double size)
{
    for (uint32_t i = 0; i < agent->weight_count; i++) {
        agent->weights[i] += (float)g_rand_double_range(random, -size, size);
    }
}

static double loss_with(Agent *agent, const GPtrArray *decisions, uint32_t weight, float change,
                        Workspace *workspace)
{
    float before = agent->weights[weight];
    agent->weights[weight] += change;
    ppo_gradient(agent, (Decision **)decisions->pdata, decisions->len, 0.7, 0.1, workspace);
    agent->weights[weight] = before;
    return workspace->loss;
}

/* The loss has kinks, at rectifiers and where the ratio is clipped, so a slope may lie anywhere
 * between the differences to either side. The weights move after assessing, so that some are. */
TEST(the_gradient_agrees_with_finite_differences)
{
    const float step = 1.0f / 512;
    write_toy();
    Training *training = begin("seeker", (TrainingOptions){0});
    Agent *agent = &training->agent;
    g_autoptr(GPtrArray) decisions = g_ptr_array_new();
    Episode *episodes[4];
    for (size_t i = 0; i < G_N_ELEMENTS(episodes); i++) {
        episodes[i] = play_episode(training, i);
        for (guint d = 0; d < episodes[i]->decisions->len; d++) {
            g_ptr_array_add(decisions, episode_decision(episodes[i], d));
        }
    }
    agent_calibrate(agent, (Decision **)decisions->pdata, decisions->len);
    shake(agent, scratch_random(1), 0.2);
    for (size_t i = 0; i < G_N_ELEMENTS(episodes); i++) {
        ppo_assess(agent, episodes[i]);
    }
    shake(agent, scratch_random(2), 0.05);
    Workspace exact = {0};
    Workspace probe = {0};
    double loss = loss_with(agent, decisions, 0, 0, &exact);
    uint32_t telling[2] = {0, 0};
    for (uint32_t i = 0; i < agent->weight_count; i += 3) {
        double ahead = (loss_with(agent, decisions, i, step, &probe) - loss) / step;
        double behind = (loss - loss_with(agent, decisions, i, -step, &probe)) / step;
        double slack = fabs(ahead - behind) + 0.002 + 0.002 * fabs(ahead);
        expect_near(exact.gradient[i], (ahead + behind) / 2, slack, "a slope");
        telling[i >= agent->critic.weights.first] += fabs(ahead) > 20 * slack;
    }
    ck_assert_uint_gt(telling[0], 50);
    ck_assert_uint_gt(telling[1], 50);
    workspace_clear(&exact);
    workspace_clear(&probe);
}

/* ---- Episodes ------------------------------------------------------------------------------- */

/* Each learner's one action takes 2 s and adds 1 to `me.done`, and the play lasts 9 s. */
static const struct {
    const char *reward;
    const char *lesson;
    double total; /* for each learner */
} accounts[] = {
    {"amount='1'", "", 5},
    {"on='work' stage='done' amount='3'", "", 12},
    {"on='work' amount='1' if='me.done above 2'", "", 2},
    {"when='second' amount='0.5'", "", 4.5},
    {"when='change' amount='10 * me.done + 7'", "", 40},
    {"when='end' amount='jobs.count'", "", 5},
    {"when='end' amount='me.done'", "until='me.done == 2'", 2},
};

TEST_EACH(each_kind_of_reward_is_paid_to_each_learner_as_it_says, G_N_ELEMENTS(accounts))
{
    write_file("game.xml",
               wrapped(format(
                   "<model id='me'><trait id='done' max='9'/></model><archetype id='hand'/>"
                   "<action id='work' duration='2'><effect add='1' to='me.done'/></action>"
                   "<policy id='p' actions='work' horizon='2'><input value='me.done'/><reward %s/>"
                   "<train scenario='shift' who='pair' %s/></policy>"
                   "<scenario id='shift' length='9'><crowd id='pair' count='2' who='hand'/><spawn "
                   "who='hand'/>"
                   "<tally id='jobs' happens='work'/></scenario>",
                   accounts[_i].reward, accounts[_i].lesson)));
    const Episode *episode = play_episode(begin("p", (TrainingOptions){0}), 1);
    ck_assert_uint_eq(episode->outcomes->len, 2);
    for (guint i = 0; i < 2; i++) {
        const Outcome *outcome = &g_array_index(episode->outcomes, Outcome, i);
        assert_near(outcome->reward, accounts[_i].total, 1e-6);
        ck_assert(outcome->is_finished == (*accounts[_i].lesson != '\0'));
        assert_near(episode_decision(episode, i)->discount, 0.5, 0.01);
    }
}

TEST(only_what_is_offered_and_allowed_is_an_alternative)
{
    write_file(
        "game.xml",
        wrapped(
            "<thing id='door'><offer action='a'/><offer action='b'/><offer action='c'/><offer "
            "action='d'/></thing>"
            "<thing id='wall'><offer action='c'/><offer action='d'/></thing><character id='ann'/>"
            "<action id='a' target='thing'/><action id='b' target='thing'/><action id='c' "
            "target='thing'/>"
            "<action id='d' target='thing'><require that='target is wall'/></action>"
            "<policy id='p' actions='a b c d'><input value='target is wall' min='0'/>"
            "<reward amount='1'/><train scenario='s'/></policy>"
            "<scenario id='s' length='0.5'><spawn who='ann'/><spawn who='door'/><spawn "
            "who='wall'/></scenario>"));
    const Decision *decision =
        episode_decision(play_episode(begin("p", (TrainingOptions){0}), 1), 0);
    uint32_t at_door = 0;
    uint32_t at_wall = 0;
    for (uint32_t i = 0; i < decision->alternative_count; i++) {
        mien_alternative alternative = decision_alternatives(decision)[i];
        bool is_wall = decision_features(decision, 1)[alternative.row] == 1;
        *(is_wall ? &at_wall : &at_door) += 1U << alternative.output;
    }
    ck_assert_uint_eq(at_door, 1 + 2 + 4);
    ck_assert_uint_eq(at_wall, 4 + 8);
}

/* Picks follow the runtime's scores, and the odds come from the trainer's own network and list of
 * alternatives. If the two agree, a pick's surprise is on average the entropy. */
TEST(the_runtime_picks_by_the_odds_that_training_assumes)
{
    write_toy();
    Training *training = begin("seeker", (TrainingOptions){.steps = 1});
    finish(training);
    shake(&training->agent, scratch_random(1), 0.25);
    agent_export(&training->agent, training->blob_weights);
    Spread excess = {0};
    Spread entropy = {0};
    Workspace workspace = {0};
    for (uint64_t seed = 0; excess.count < 3000; seed++) {
        Episode *episode = play_episode(training, seed);
        ppo_assess(&training->agent, episode);
        for (guint i = 0; i < episode->decisions->len; i++) {
            Decision *decision = episode_decision(episode, i);
            ppo_gradient(&training->agent, &decision, 1, 1, 0, &workspace);
            spread_add(&excess, -decision->log_chance - workspace.entropy);
            spread_add(&entropy, workspace.entropy);
        }
    }
    workspace_clear(&workspace);
    ck_assert_double_lt(entropy.mean, 0.9 * log(5));
    assert_near(excess.mean, 0, 4 * spread_deviation(&excess) / sqrt(excess.count));
}

/* ---- Learning ------------------------------------------------------------------------------- */

/* In how many of 40 plays the hero's first act is this one, on the chest. */
static int count_first_acts(const Compilation *compilation, float energy, const char *action)
{
    g_autoptr(GArray) overrides = g_array_new(false, false, sizeof(Override));
    Override set = {{0, 1}, mien_id_of("me.energy"), energy};
    g_array_append_val(overrides, set);
    int count = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Play *play = play_begun(compilation, "field", &(PlayOptions){seed, .overrides = overrides});
        play_seconds(play, 0.4);
        const PlayEntity *hero = entity_called(play, "hero");
        count += hero->action == mien_id_of(action) && hero->target == entity_called(play, "chest");
    }
    return count;
}

TEST(one_policy_learns_a_toy_task_and_does_it_each_personalitys_way)
{
    write_toy();
    write_file("seeker.xml", finish(begin("seeker", (TrainingOptions){12000, 1, 0})));
    write_file("game2.xml", wrapped("<include href='game.xml'/><include href='seeker.xml'/>"));
    g_autoptr(Compilation) trained =
        compile_file("game2.xml", &(CompileOptions){.for_playtest = true}, NULL);
    ck_assert_int_ge(count_first_acts(trained, -1, "walk"), 30);
    ck_assert_int_ge(count_first_acts(trained, 1, "run"), 30);
}

TEST(a_choice_is_learned_from_rewards_for_its_options)
{
    write_file(
        "game.xml",
        wrapped(
            "<model id='me'><trait id='x'/></model><population id='all'><uniform "
            "trait='me.x'/></population>"
            "<choice id='stance' target='character'><option id='bow'/><option id='boast'/></choice>"
            "<policy id='p' choice='stance' pick='best' layers='0' learning-rate='0.02'>"
            "<input value='me.x'/><input value='target.me.x'/><train scenario='court'/>"
            "<reward on='boast' amount='me.x - target.me.x'/></policy>"
            "<scenario id='court' length='1'><crowd id='c' count='9' "
            "population='all'/></scenario>"));
    write_file("p.xml", finish(begin("p", (TrainingOptions){4000, 1, 0})));
    Actor high =
        actor_from(compile_body("<include href='game.xml'/><include href='p.xml'/>"), NULL);
    Actor low = actor_beside(high, NULL);
    set_value(high, "me.x", 0.4);
    ck_assert_str_eq(choice_about(high, "stance", low.entity), "boast");
    ck_assert_str_eq(choice_about(low, "stance", high.entity), "bow");
}

static void cancel_after_two(void *training, const Training *seen)
{
    if (training_progress(seen)->curve->len == 2) {
        training_cancel(training);
    }
}

TEST(neither_threads_nor_a_break_change_the_result_but_the_seed_does)
{
    write_toy();
    const char *alone = finish(begin("seeker", (TrainingOptions){2500, 7, 1}));
    Training *broken = begin("seeker", (TrainingOptions){2500, 7, 3});
    g_autoptr(GError) error = NULL;
    ck_assert(!training_run(broken, cancel_after_two, broken, &error));
    ck_assert(g_error_matches(error, TRAINING_ERROR, TRAINING_CANCELLED));
    g_autoptr(GBytes) checkpoint = training_checkpoint(broken);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(checkpoint, 0, g_bytes_get_size(checkpoint) - 8);
    Training *resumed = begin("seeker", (TrainingOptions){2500, 7, 5});
    ck_assert(!training_resume(resumed, cut));
    ck_assert(training_resume(resumed, checkpoint));
    ck_assert_uint_eq(training_progress(resumed)->curve->len, 2);
    ck_assert(strcmp(finish(resumed), alone) == 0);

    Training *other = begin("seeker", (TrainingOptions){2500, 8, 1});
    ck_assert(!training_resume(other, checkpoint));
    ck_assert(strcmp(strstr(finish(other), "<layer"), strstr(alone, "<layer")) != 0);
}
