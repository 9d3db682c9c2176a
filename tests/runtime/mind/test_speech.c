/* Tests which lines are said, how they are heard, and that saves keep track of them. */
#include "tests/support/saving.h"

#define CAST                                                                                       \
    "<model id='m'><trait id='cheer'/></model><character id='ann' tags='crew'/>"                   \
    "<character id='bob' tags='crew'/><character id='cat'/><character id='dan'/>"

#define TWO_LINES "<option id='a' text='A'/><option id='b' text='B'/>"

static Scene stage(const char *body)
{
    return scene_of(format(CAST "%s", body));
}

/* Gives the line's text, or "-" if nothing is said. */
static const char *say(Scene scene, mien_entity speaker, const char *choice)
{
    mien_decision decision;
    mien_info info = {.size = sizeof info, .name = "-"};
    poll_all(scene);
    assert_ok(mien_say(scene.world, speaker, mien_id_of(choice), 0, 0, &decision));
    mien_blob_describe(scene.blob, MIEN_KIND_LINE, decision.option, &info);
    return *info.name ? info.name : "-";
}

/* Says from a choice several times, with some seconds after each. */
static const char *chatter(Scene scene, mien_entity speaker, const char *choice, int times,
                           double gap)
{
    GString *said = scratch_string("");
    for (int i = 0; i < times; i++) {
        g_string_append(said, say(scene, speaker, choice));
        run_for(scene, gap);
    }
    return said->str;
}

static const char *obstacles_to(Scene scene, mien_entity speaker, const char *choice)
{
    mien_reason reasons[32];
    mien_decision decision;
    uint32_t count = 0;
    assert_ok(
        mien_explain(scene.world, speaker, mien_id_of(choice), 0, &decision, reasons, 32, &count));
    GString *text = scratch_string("");
    for (uint32_t i = 0; i < count; i++) {
        if (reasons[i].kind == MIEN_REASON_OBSTACLE) {
            g_string_append_printf(text, "%u: %s. ", reasons[i].index, reasons[i].text);
        }
    }
    return text->str;
}

/* ---- Picking -------------------------------------------------------------------------------- */

TEST(lines_are_picked_at_random_and_never_follow_themselves)
{
    Scene scene = stage("<choice id='c'>" TWO_LINES "<option id='c' text='C'/></choice>");
    const char *said = chatter(scene, enter_unplaced(scene, "ann"), "c", 120, 0);
    const char *pairs[] = {"AB", "AC", "BA", "BC", "CA", "CB"};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        assert_contains(said, pairs[i]);
    }
    ck_assert(!strstr(said, "AA") && !strstr(said, "BB") && !strstr(said, "CC") &&
              !strchr(said, '-'));
}

static const struct {
    const char *choice;
    const char *said;
} patterns[] = {
    {" pick='best'>" TWO_LINES, "ABABAB"},
    {" pick='best'><option id='a' text='A' once='true'/><option id='b' text='B'/>", "AB----"},
    {"><option id='a' text='A' repeat='true'/>", "AAAAAA"},
    {"><option id='a' text='A' cooldown='25'/>", "A--A--"},
    {" cooldown='15'><option id='a' text='A'/>", "A-A-A-"},
    {" cooldown='15' pick='best'>" TWO_LINES, "A-B-A-"},
    {" pick='best'><option id='a' text='A' cooldown='5'/><option id='b' text='B' once='true'/>",
     "ABAAAA"},
    /* The more specific wins, whatever the weights, until it would follow itself. */
    {"><option id='a' text='A' speaker='crew' weight='0.01'/><option id='b' text='B'/>", "ABABAB"},
    {("><option id='a' text='A' speaker='ann' if='now() above 15' once='true'/>"
      "<option id='b' text='B' speaker='ann' repeat='true'/><option id='c' text='C'/>"),
     "BBABBB"},
    {("><option id='a' text='A' speaker='ann'><consider input='m.cheer'/></option>"
      "<option id='b' text='B' repeat='true'/>"),
     "BBBBBB"},
    {"><option id='a' text='A' repeat='true'/><option id='hush' if='now() above 25'/>", "AAA---"},
    {"><option id='a' text='A' speaker='bob'/><option id='b' text='B' weight='0'/>", "------"},
};

TEST_EACH(a_choice_gives_its_lines_in_the_right_pattern, G_N_ELEMENTS(patterns))
{
    Scene scene = stage(format("<choice id='c'%s</choice>", patterns[_i].choice));
    ck_assert_str_eq(chatter(scene, enter_unplaced(scene, "ann"), "c", 6, 10), patterns[_i].said);
}

TEST(a_choices_last_line_comes_again_only_if_it_must_and_after_another)
{
    Scene scene = stage("<choice id='c' pick='best'><option id='a' text='A'/>"
                        "<option id='b' text='B' once='true'/></choice>"
                        "<choice id='x'><option id='x' text='X' repeat='true'/></choice>");
    mien_entity ann = enter_unplaced(scene, "ann");
    GString *said = scratch_string("");
    for (const char *choice = "cxcccxc"; *choice; choice++) {
        g_string_append(said, say(scene, ann, format("%c", *choice)));
    }
    ck_assert_str_eq(said->str, "AXBA-XA");
}

static const struct {
    const char *of_choice;
    const char *of_line;
    const char *said; /* by Ann, Bob, Cat and Dan, and then by each again */
} groups[] = {
    {"", "once='true'", "AAAA----"},
    {"", "once='true' group='crew'", "A-AA----"},
    {"", "once='true' group='everyone'", "A-------"},
    {"group='crew'", "once='true'", "A-AA----"},
    {"", "cooldown='25' group='everyone'", "A--A--A-"},
    {"cooldown='45' group='crew'", "", "A-AA-A--"},
};

TEST_EACH(a_group_shares_a_limit_and_others_keep_their_own, G_N_ELEMENTS(groups))
{
    Scene scene = stage(format("<choice id='c' %s><option id='a' text='A' %s/></choice>",
                               groups[_i].of_choice, groups[_i].of_line));
    mien_entity cast[] = {enter_unplaced(scene, "ann"), enter_unplaced(scene, "bob"),
                          enter_unplaced(scene, "cat"), enter_unplaced(scene, "dan")};
    GString *said = scratch_string("");
    for (int i = 0; i < 8; i++) {
        g_string_append(said, chatter(scene, cast[i % 4], "c", 1, 10));
    }
    ck_assert_str_eq(said->str, groups[_i].said);
}

TEST(nobody_starts_a_line_that_a_neighbour_is_saying)
{
    Scene scene = stage("<choice id='c' pick='best'>" TWO_LINES "</choice>");
    ck_assert_str_eq(say(scene, enter(scene, "ann", 0, 0), "c"), "A");
    run_for(scene, 0.5);
    ck_assert_str_eq(say(scene, enter(scene, "bob", 5, 0), "c"), "B");
    mien_entity cat = enter(scene, "cat", 9, 0);
    ck_assert_str_eq(say(scene, cat, "c"), "-");
    run_for(scene, 0.5);
    ck_assert_str_eq(say(scene, cat, "c"), "A");
    ck_assert_str_eq(say(scene, enter(scene, "dan", 100, 0), "c"), "A");
}

TEST(asking_uses_a_line_up_and_explaining_does_not)
{
    Scene scene = stage("<choice id='c'><option id='a' text='A' once='true' group='crew' "
                        "priority='1'/><option id='b' text='B'/></choice>");
    mien_entity crew[] = {enter_unplaced(scene, "ann"), enter_unplaced(scene, "bob")};
    for (int i = 0; i < 2; i++) {
        ck_assert_str_eq(obstacles_to(scene, crew[1], "c"),
                         "1: a more specific line can be said. ");
    }
    mien_decision decisions[2];
    assert_ok(mien_choose_batch(scene.world, &(mien_batch){sizeof(mien_batch), 2, mien_id_of("c"),
                                                           crew, .decisions = decisions}));
    ck_assert(decisions[0].index == 0 && decisions[1].index == 1);
    ck_assert_str_eq(obstacles_to(scene, crew[1], "c"),
                     "0: it was said, and may not be again yet. 1: it would follow itself. ");
    assert_told(scene, KIND(SAY) | KIND(EVENT), "");
}

/* ---- Being heard ---------------------------------------------------------------------------- */

#define QUARREL                                                                                    \
    "<event id='theft'/><choice id='scold' target='character' memory='1h'>"                        \
    "<option id='a' text='{target} robbed {about}' duration='3' tags='harsh' cooldown='1'/>"       \
    "</choice><choice id='excuse' target='character'>"                                             \
    "<option id='a' text='Not so' duration='2' cooldown='1'/></choice>"                            \
    "<rule id='see' on='theft' as='witness'><say choice='scold' about='target'/></rule>"           \
    "<rule id='answer' on='harsh' as='target'><say choice='excuse'/></rule>"                       \
    "<rule on='scold excuse' as='witness'><effect add='0.25' to='m.cheer'/></rule>"

typedef struct Quarrel {
    Scene scene;
    mien_entity ann, bob, cat;
} Quarrel;

static Quarrel begin_quarrel(void)
{
    Scene scene = stage(QUARREL);
    Quarrel quarrel = {scene, enter(scene, "ann", 0, 0), enter(scene, "bob", 1, 0),
                       enter(scene, "cat", 2, 0)};
    happen(scene, "theft", quarrel.bob, quarrel.cat);
    return quarrel;
}

TEST_EACH(a_line_is_heard_when_it_ends_and_can_be_answered, 2)
{
    Quarrel quarrel = begin_quarrel();
    Scene scene = quarrel.scene;
    mien_notice first = first_notice(scene, MIEN_SAY);
    ck_assert(first.about == quarrel.cat && first.detail == 3 && first.event == 1 &&
              first.cause == mien_id_of("see"));
    assert_told(scene, KIND(SAY), "ann says scold.a bob");
    assert_ok((_i ? mien_skip_to : mien_step_to)(scene.world, 10 * MIEN_SECOND));
    ck_assert_int_eq(first_notice(scene, MIEN_SAY).time, first.time + 3 * MIEN_SECOND);
    assert_told(scene, KIND(SAY), "bob says excuse.a ann");
    ck_assert_float_eq(trait_of(scene, quarrel.cat, "m.cheer"), 0.5f);
    ck_assert_uint_eq(beliefs_of(scene, quarrel.cat)->len, 1);
}

TEST(other_events_do_not_wait_for_a_line_to_end)
{
    Quarrel quarrel = begin_quarrel();
    told(quarrel.scene, 0);
    happen(quarrel.scene, "theft", quarrel.ann, quarrel.bob);
    assert_told(quarrel.scene, KIND(RULE), "cat rule see bob");
}

TEST(nothing_is_said_by_or_to_one_who_has_gone)
{
    Quarrel quarrel = begin_quarrel();
    told(quarrel.scene, 0);
    assert_ok(mien_despawn(quarrel.scene.world, quarrel.ann));
    run_for(quarrel.scene, 5);
    assert_told(quarrel.scene, KIND(SAY), "");
    ck_assert_float_eq(trait_of(quarrel.scene, quarrel.cat, "m.cheer"), 0.25f);
}

TEST(a_line_about_one_who_has_gone_gives_their_key)
{
    Scene scene = stage(QUARREL);
    enter(scene, "ann", 0, 0);
    mien_entity cat = enter(scene, "cat", 2, 0);
    mien_event_def theft = {.size = sizeof theft, .event = mien_id_of("theft"), .target = cat};
    theft.actor = enter(scene, "bob", 1, 0);
    assert_ok(mien_emit(scene.world, &theft));
    assert_ok(mien_despawn(scene.world, cat));
    run_for(scene, 1);
    ck_assert_uint_eq(first_notice(scene, MIEN_ABOUT_ABSENT).what, mien_id_of("cat"));
    ck_assert_uint_eq(first_notice(scene, MIEN_SAY).about, 0);
}

TEST(a_crowd_that_speaks_at_once_loses_no_notice)
{
    Scene scene = scene_with("<event id='boom'/><choice id='cry'><option id='a' text='Ah' "
                             "repeat='true'/></choice><rule on='boom'><say choice='cry'/>"
                             "<say choice='cry' each='perceived'/></rule>",
                             (mien_world_def){.capacity = 30, .outbox = 1, .queue = 2000});
    mien_entity last = 0;
    for (int i = 0; i < 30; i++) {
        last = enter(scene, format("n%d", i), 0.1 * i, 0);
    }
    happen(scene, "boom", last, 0);
    ck_assert_uint_eq(count_notices(scene, MIEN_SAY), 900);
    ck_assert_uint_eq(count_notices(scene, MIEN_EVENT), 901);
}

/* ---- The game's calls ----------------------------------------------------------------------- */

TEST(names_are_filled_in_once_and_other_braces_are_kept)
{
    const mien_blob *blob =
        compile_body("<choice id='c' target='thing'><option id='a' key='vo_7' once='true' "
                     "text='{self}{about}: é {{target}} {1,2} {tar'/></choice>");
    const char *whole = "{target}: é {Zoë} {1,2} {tar";
    mien_id line = mien_id_of("c.a");
    char text[64];
    uint32_t size = 0;
    assert_ok(mien_line_text(blob, line, "{target}", "Zoë", NULL, NULL, 0, &size));
    ck_assert_uint_eq(size, strlen(whole) + 1);
    assert_ok(mien_line_text(blob, line, "{target}", "Zoë", NULL, text, size, &size));
    ck_assert_str_eq(text, whole);
    assert_status(mien_line_text(blob, line, "{target}", "Zoë", NULL, text, size - 1, &size),
                  TOO_SMALL);
    ck_assert_str_eq(text, "");
    assert_status(mien_line_text(blob, 1, "", "", "", text, 64, &size), NOT_FOUND);
    assert_status(mien_line_text(blob, line, "", "", "", text, 64, NULL), BAD_ARGUMENT);
    mien_info info = {.size = sizeof info};
    assert_ok(mien_blob_describe(blob, MIEN_KIND_LINE, line, &info));
    ck_assert_str_eq(info.text, "vo_7");
}

TEST(a_refused_call_says_nothing)
{
    Scene scene =
        scene_with(CAST "<choice id='c' target='character' pick='best'>" TWO_LINES "</choice>",
                   (mien_world_def){.queue = 1});
    mien_entity ann = enter_unplaced(scene, "ann");
    mien_id choice = mien_id_of("c");
    mien_decision decision;
    assert_status(mien_say(NULL, ann, choice, ann, 0, &decision), BAD_ARGUMENT);
    assert_status(mien_say(scene.world, ann, choice, ann, 0, NULL), BAD_ARGUMENT);
    assert_status(mien_say(scene.world, ann, choice, 0, 0, &decision), NEEDS_TARGET);
    assert_status(mien_say(scene.world, ann, choice, ann, ann + 1, &decision), NO_ENTITY);
    assert_status(mien_say(scene.world, 0, choice, ann, 0, &decision), NO_ENTITY);
    assert_status(mien_say(scene.world, ann, 1, ann, 0, &decision), NOT_FOUND);
    assert_ok(mien_say(scene.world, ann, choice, ann, 0, &decision));
    assert_status(mien_say(scene.world, ann, choice, ann, 0, &decision), QUEUE_FULL);
    run_for(scene, 1);
    assert_ok(mien_say(scene.world, ann, choice, ann, 0, &decision));
    assert_told(scene, KIND(SAY), "ann says c.a ann; ann says c.b ann");
}

static uint64_t bytes_for_each(const char *options)
{
    const mien_blob *blob = compile_body(format("<event id='e'/><choice id='c' pick='random'>%s"
                                                "</choice>",
                                                options));
    uint64_t sizes[2];
    for (uint32_t i = 0; i < 2; i++) {
        mien_world_def def = {sizeof def, .capacity = 1024 + 512 * i, .queue = 9, .outbox = 9};
        assert_ok(mien_world_size(blob, &def, &sizes[i]));
    }
    return (sizes[1] - sizes[0] + 256) / 512;
}

TEST(a_character_pays_only_for_choices_and_for_limits)
{
    uint64_t plain = bytes_for_each("<option id='a'/><option id='b'/>");
    uint64_t spoken = bytes_for_each(TWO_LINES);
    ck_assert_uint_le(spoken - plain, 9);
    ck_assert_uint_eq(bytes_for_each(TWO_LINES "<option id='c' text='C'/>"), spoken);
    ck_assert_uint_le(bytes_for_each(TWO_LINES "<option id='c' text='C' once='true'/>") - spoken,
                      9);
}

/* ---- Saves ---------------------------------------------------------------------------------- */

#define BANTER                                                                                     \
    "<choice id='c' cooldown='0.3' group='crew'><option id='a' text='A'/>"                         \
    "<option id='b' text='B' cooldown='9' group='everyone'/><option id='d' text='D' once='true'/>" \
    "<option id='e' text='E' cooldown='4'/><option id='f' text='F' duration='2.5'/></choice>"      \
    "<choice id='x'><option id='x' text='X' cooldown='2'/><option id='y' text='Y'/></choice>"      \
    "<rule on='c' as='witness' if='random() below 0.5'><say choice='x'/></rule>"

TEST(a_world_that_is_saved_after_every_line_plays_the_same)
{
    Scene steady = stage(BANTER);
    const char *names[] = {"ann", "bob", "cat", "dan"};
    mien_entity cast[4];
    for (int i = 0; i < 4; i++) {
        cast[i] = enter(steady, names[i], i, 0);
    }
    Scene saved = scene_restored(steady.blob, save_of(steady.world, MIEN_WORLD), NULL);
    for (int i = 0; i < 60; i++) {
        mien_entity speaker = cast[i * 7 / 3 % 4];
        ck_assert_str_eq(chatter(saved, speaker, "c", 1, 0.2),
                         chatter(steady, speaker, "c", 1, 0.2));
        Save save = save_of(saved.world, MIEN_WORLD);
        assert_same_save(save, save_of(steady.world, MIEN_WORLD));
        saved = scene_restored(steady.blob, save, NULL);
    }
}

TEST(restoring_forgets_what_was_said_since)
{
    Scene scene =
        stage("<choice id='c'><option id='a' text='A' once='true' group='crew'/></choice>");
    mien_entity ann = enter_unplaced(scene, "ann");
    mien_entity bob = enter_unplaced(scene, "bob");
    Save before = save_of(scene.world, MIEN_WORLD);
    ck_assert_str_eq(say(scene, ann, "c"), "A");
    assert_ok(mien_restore(scene.world, before.bytes, before.size, NULL));
    ck_assert_str_eq(say(scene, bob, "c"), "A");
}

TEST(what_was_said_outlasts_streaming_and_a_patch)
{
    Scene scene = stage("<choice id='c' pick='best'><option id='m' text='M' once='true'/>"
                        "<option id='n' text='N' once='true' group='everyone'/>"
                        "<option id='o' text='O'/></choice>");
    mien_entity ann = enter_unplaced(scene, "ann");
    ck_assert_str_eq(chatter(scene, ann, "c", 3, 5), "MNO");
    Save away = save_of(scene.world, ann);
    assert_ok(mien_despawn(scene.world, ann));
    assert_ok(mien_restore_entity(scene.world, away.bytes, away.size, &ann, NULL));
    ck_assert_str_eq(say(scene, ann, "c"), "-");

    const mien_blob *patched =
        compile_body(CAST "<choice id='b'>" TWO_LINES "</choice><choice id='c' pick='best'>"
                          "<option id='a' was='m' text='M' once='true'/><option id='o' text='O'/>"
                          "<option id='n' text='N!' once='true' group='everyone'/>"
                          "<option id='z' text='Z' once='true'/></choice>");
    Scene later = scene_restored(patched, save_of(scene.world, MIEN_WORLD), NULL);
    ck_assert_str_eq(chatter(later, ann, "c", 3, 5), "ZO-");
}
