#include "tests/support/playing.h"

#include "playtest/sim/text.h"

Compilation *try_tavern(const char *body)
{
    write_file("tavern.xml", read_file(TAVERN, NULL));
    write_file("game.xml", wrapped(format("<include href='tavern.xml'/>\n%s", body)));
    CompileOptions options = {LIBRARY_FOLDER, .for_playtest = true};
    return scratch_keep(compile_file("game.xml", &options, NULL), (GDestroyNotify)compilation_free);
}

char *in_room(const char *children)
{
    return format("<scenario id='test' like='room'>%s</scenario>", children);
}

static const Scenario *scenario_called(const Compilation *compilation, const char *id)
{
    blob_of(compilation);
    const Scenario *scenario = g_hash_table_lookup(compilation->project->scenarios.by_id, id);
    ck_assert_ptr_nonnull(scenario);
    return scenario;
}

Play *play_begun(const Compilation *compilation, const char *id, const PlayOptions *options)
{
    Play *play = play_new(compilation, scenario_called(compilation, id), options, NULL);
    ck_assert_ptr_nonnull(play);
    return scratch_keep(play, (GDestroyNotify)play_free);
}

Play *play_room(const char *children)
{
    return play_begun(try_tavern(in_room(children)), "test", &(PlayOptions){.seed = 1});
}

void play_seconds(Play *play, double until)
{
    GError *error = NULL;
    expect_that(play_advance(play, time_of_seconds(until), &error), "%s", error->message);
}

const PlayEntity *entity_called(const Play *play, const char *id)
{
    Slots slots = scenario_slots(play->scenario, id);
    ck_assert_uint_eq(slots.count, 1);
    return &play->entities[slots.first];
}

float trait_in(const Play *play, const char *id, const char *trait)
{
    float value = 0;
    assert_ok(mien_get(play->world, entity_called(play, id)->handle, mien_id_of(trait), &value));
    return value;
}

const char *failure_in_room(const char *children)
{
    const Compilation *compilation = try_tavern(in_room(children));
    const Scenario *scenario = scenario_called(compilation, "test");
    g_autoptr(ExpectationChecker) checker = expectation_checker_new(scenario);
    Observer observer = expectation_checker_observer(checker);
    PlayOptions options = {.seed = 1, .observers = &observer, .observer_count = 1};
    Play *play = play_begun(compilation, "test", &options);
    play_seconds(play, 30);
    g_autofree char *failure = expectation_failure(checker, play, scenario->expectations->len - 1);
    return format("%s", failure ? failure : "");
}

static void log_notice(void *log, Play *play, const mien_notice *notice)
{
    const PlayEntity *actor = play_entity(play, notice->entity);
    const PlayEntity *target = play_entity(play, notice->target);
    g_string_append_printf(log, "%s %s %s %s %s %a\n",
                           number_text((double)notice->time / MIEN_SECOND).text,
                           notice_word(notice->kind), actor ? actor->id : "-",
                           notice_what(play, notice), target ? target->id : "-", notice->value);
}

Observer log_observer(GString *log, uint32_t notices)
{
    return (Observer){.data = log, .notices = notices, .on_notice = log_notice};
}
