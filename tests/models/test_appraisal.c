/* Each emotion of library:appraisal comes from its own cause, and from no other. */
#include "tests/support/library.h"

/* The friend likes the target by 0.5, and the foe dislikes the target by as much. */
typedef enum Part { DOER, TARGET, FRIEND, FOE, STRANGER, PART_COUNT } Part;

#define AMOUNT 0.8
#define RUMOUR 0.5

typedef struct Scene {
    Actor cast[PART_COUNT];
    mien_event_def event;
} Scene;

static void set_liking(const Scene *scene, Part from, Part to, float value)
{
    assert_ok(mien_tie_set(scene->cast[from].world, scene->cast[from].entity,
                           scene->cast[to].entity, mien_id_of("bond.liking"), value));
}

static float liking_of(const Scene *scene, Part from, Part to)
{
    float value = 0;
    assert_ok(mien_tie_get(scene->cast[from].world, scene->cast[from].entity,
                           scene->cast[to].entity, mien_id_of("bond.liking"), &value));
    return value;
}

/* All stand in sight of each other, and look for both good and ill. Nothing is felt yet. */
static Scene scene_with(const char *tags, const char *more)
{
    const mien_blob *blob =
        compile_body(format("%s<event id='deed' tags='%s' amount='" G_STRINGIFY(AMOUNT) "'/>%s",
                            library_includes("appraisal"), tags, more));
    Actor nobody = {blob, world_with(blob, NULL), 0};
    Scene scene = {.event = {.size = sizeof scene.event, .event = mien_id_of("deed")}};
    for (int part = 0; part < PART_COUNT; part++) {
        scene.cast[part] = actor_beside(nobody, NULL);
        mien_body body = {{0.3f * (float)part, 0, 0}, {1, 0}};
        assert_ok(mien_place(nobody.world, scene.cast[part].entity, &body));
        set_value(scene.cast[part], "appraisal.awaited", 1);
        set_value(scene.cast[part], "appraisal.dreaded", 1);
    }
    scene.event.actor = scene.cast[DOER].entity;
    scene.event.target = scene.cast[TARGET].entity;
    set_liking(&scene, FRIEND, TARGET, 0.5f);
    set_liking(&scene, FOE, TARGET, -0.5f);
    return scene;
}

static void happen(const Scene *scene)
{
    assert_ok(mien_emit(scene->cast[DOER].world, &scene->event));
    pass_seconds(scene->cast[DOER], 0.01);
}

/* Every feeling above zero, as a share of the event's amount and confidence: "anger 1, pity 0.5".
 */
static const char *feelings_of(const Scene *scene, Part part)
{
    Actor actor = scene->cast[part];
    GPtrArray *ids = traits_of(actor.blob, "feeling");
    GString *text = scratch_string("");
    for (guint i = 0; i < ids->len; i++) {
        const char *id = ids->pdata[i];
        double share = value_of(actor, id) / AMOUNT / (scene->event.source ? RUMOUR : 1);
        if (share > 0) {
            g_string_append_printf(text, "%s%s %.2g", text->len ? ", " : "", strchr(id, '.') + 1,
                                   share);
        }
    }
    return text->str;
}

static const struct {
    const char *tags;
    const char *feelings[PART_COUNT];
} causes[] = {
    {"benefit", {"", "joy 1", "happy_for 0.5", "resentment 0.5", ""}},
    {"harm",
     {"pity 0.4", "distress 1, fear 0.32", "fear 0.32, pity 0.7", "fear 0.32, gloating 0.5",
      "fear 0.32, pity 0.4"}},
    {"praiseworthy", {"pride 1", "admiration 1", "admiration 1", "admiration 1", "admiration 1"}},
    {"blameworthy", {"shame 1", "reproach 1", "reproach 1", "reproach 1", "reproach 1"}},
    {"benefit praiseworthy",
     {"pride 1", "admiration 1, gratitude 1, joy 1", "admiration 1, gratitude 0.5, happy_for 0.5",
      "admiration 1, resentment 0.5", "admiration 1"}},
    {"harm blameworthy",
     {"pity 0.4, remorse 0.4, shame 1", "anger 1, distress 0.4, fear 0.32, reproach 1",
      "anger 0.5, fear 0.32, pity 0.7, reproach 1", "fear 0.32, gloating 0.5, reproach 1",
      "fear 0.32, pity 0.4, reproach 1"}},
    {"promise", {"", "hope 1", "hope 0.5", "", ""}},
    {"promise_kept", {"", "satisfaction 1", "satisfaction 0.5", "", ""}},
    {"promise_broken", {"", "disappointment 1", "disappointment 0.5", "", ""}},
    {"threat", {"", "fear 1", "fear 0.5", "", ""}},
    {"threat_fulfilled", {"", "fears_confirmed 1", "fears_confirmed 0.5", "", ""}},
    {"threat_averted", {"", "relief 1", "relief 0.5", "", ""}},
    {"surprising", {"", "surprise 1", "surprise 1", "surprise 1", "surprise 1"}},
    {"foul", {"", "disgust 1", "disgust 1", "disgust 1", "disgust 1"}},
    {"unrelated", {"", "", "", "", ""}},
};

TEST_EACH(each_part_feels_what_the_tags_call_for, G_N_ELEMENTS(causes))
{
    Scene scene = scene_with(causes[_i].tags, "");
    happen(&scene);
    for (Part part = DOER; part < PART_COUNT; part++) {
        ck_assert_str_eq(feelings_of(&scene, part), causes[_i].feelings[part]);
    }
}

TEST_EACH(a_rumour_stirs_the_same_feelings_more_weakly, G_N_ELEMENTS(causes))
{
    Scene seen = scene_with(causes[_i].tags, "");
    happen(&seen);

    Scene heard = scene_with(causes[_i].tags, "");
    heard.event.source = heard.cast[DOER].entity;
    heard.event.confidence = RUMOUR;
    for (Part part = TARGET; part < PART_COUNT; part++) {
        heard.event.recipient = heard.cast[part].entity;
        happen(&heard);
        ck_assert_str_eq(feelings_of(&heard, part), feelings_of(&seen, part));
        assert_near(liking_of(&heard, part, DOER), RUMOUR * liking_of(&seen, part, DOER), 1e-4);
    }
}

static const struct {
    const char *tags;
    float liking; /* of the doer and the target for each other */
    Part part;
    const char *feelings;
} tied[] = {
    {"benefit praiseworthy", 0.5f, DOER, "gratification 0.5, happy_for 0.5, pride 1"},
    {"harm blameworthy", 0.5f, DOER, "pity 0.7, remorse 0.7, shame 1"},
    {"harm", -0.5f, DOER, "gloating 0.5"},
    {"benefit", -0.5f, DOER, ""},
    {"benefit", 0.5f, TARGET, "joy 1, love 0.25"},
    {"benefit", -0.5f, TARGET, "joy 1"},
    {"harm", -0.5f, TARGET, "distress 1, fear 0.32, hate 0.25"},
    {"harm", 0.5f, TARGET, "distress 1, fear 0.32"},
};

TEST_EACH(the_tie_between_doer_and_target_matters, G_N_ELEMENTS(tied))
{
    Scene scene = scene_with(tied[_i].tags, "");
    set_liking(&scene, DOER, TARGET, tied[_i].liking);
    set_liking(&scene, TARGET, DOER, tied[_i].liking);
    happen(&scene);
    ck_assert_str_eq(feelings_of(&scene, tied[_i].part), tied[_i].feelings);
}

TEST_EACH(a_deed_done_to_oneself_blames_and_thanks_nobody_else, 2)
{
    const char *tags[] = {"benefit praiseworthy", "harm blameworthy"};
    const char *feelings[] = {"gratification 1, joy 1, pride 1", "distress 1, remorse 1, shame 1"};
    Scene scene = scene_with(tags[_i], "");
    scene.event.target = scene.event.actor;
    happen(&scene);
    ck_assert_str_eq(feelings_of(&scene, DOER), feelings[_i]);
    ck_assert_float_eq(liking_of(&scene, DOER, DOER), 0);
}

TEST(a_threat_with_no_target_frightens_all_but_its_actor)
{
    Scene scene = scene_with("threat", "");
    scene.event.target = 0;
    happen(&scene);
    for (Part part = DOER; part < PART_COUNT; part++) {
        ck_assert_str_eq(feelings_of(&scene, part), part == DOER ? "" : "fear 1");
    }
}

TEST_EACH(an_outcome_uses_up_the_prospect, 4)
{
    const char *tags[] = {"promise_kept", "promise_broken", "threat_fulfilled", "threat_averted"};
    Scene scene = scene_with(tags[_i], "");
    set_value(scene.cast[TARGET], "occ.hope", 0.9);
    set_value(scene.cast[TARGET], "occ.fear", 0.9);
    happen(&scene);
    assert_near(value_of(scene.cast[TARGET], "occ.hope"), _i < 2 ? 0.9 - AMOUNT : 0.9, 1e-3);
    assert_near(value_of(scene.cast[TARGET], "occ.fear"), _i < 2 ? 0.9 : 0.9 - AMOUNT, 1e-3);
}

/* How far each part's liking for the doer moves, for each unit of amount and sway. */
static const struct {
    const char *tags;
    double moves[PART_COUNT];
} judgements[] = {
    {"benefit", {0, 1, 0.25, -0.25, 0}},       {"harm", {0, -1, -0.25, 0.25, 0}},
    {"praiseworthy", {0, 0.5, 0.5, 0.5, 0.5}}, {"blameworthy", {0, -0.5, -0.5, -0.5, -0.5}},
    {"threat surprising foul", {0}},
};

TEST_EACH(liking_for_the_doer_moves_by_the_sway, G_N_ELEMENTS(judgements))
{
    const char *tags = judgements[_i].tags;
    Scene usual = scene_with(tags, "");
    Scene fickle = scene_with(tags, "<override trait='appraisal.sway' formula='0.6'/>");
    happen(&usual);
    happen(&fickle);
    for (Part part = DOER; part < PART_COUNT; part++) {
        double move = AMOUNT * judgements[_i].moves[part];
        assert_near(liking_of(&usual, part, DOER), 0.2 * move, 1e-4);
        assert_near(liking_of(&fickle, part, DOER), 0.6 * move, 1e-4);
    }
}

static const char *const wishes[][2] = {
    {"benefit", "target.occ.joy above 0.5"},
    {"benefit", "tie(target, self).bond.liking above 0.5"},
    {"harm", "target.occ.distress above 0.5"},
    {"harm", "tie(target, self).bond.liking below -0.5"},
    {"harm blameworthy", "target.occ.anger above 0.5"},
    {"threat", "target.occ.fear above 0.5"},
    {"threat_averted", "target.occ.fear below 0.5"},
    {"praiseworthy", "occ.pride above 0.5"},
};

static const char *problems_of_goal(const char *tags, const char *wants)
{
    return problems_of(try_body(format("%s<action id='deed' target='character' tags='%s'/>"
                                       "<goal id='wish' target='character' wants='%s'/>",
                                       library_includes("appraisal"), tags, wants)));
}

TEST_EACH(the_planner_sees_what_a_tag_does, G_N_ELEMENTS(wishes))
{
    ck_assert_str_eq(problems_of_goal(wishes[_i][0], wishes[_i][1]), "");
    assert_contains(problems_of_goal("foul", wishes[_i][1]), "warning");
}
