/* Tests the editor's model, with no display. */
#include "editor/model/session.h"
#include "tests/support/edit.h"

#include <glib/gstdio.h>
#include <math.h>
#include <signal.h>
#include <sys/resource.h>

static GString *heard;

static void hear(G_GNUC_UNUSED MienSession *session, const char *text, const char *signal)
{
    g_string_append_printf(heard, "%s: %s\n", signal, text);
}

static void settle(MienSession *session)
{
    while (session_is_busy(session)) {
        g_main_context_iteration(NULL, true);
    }
}

static void wait_to_hear(MienSession *session, const char *text)
{
    while (!strstr(heard->str, text)) {
        g_main_context_iteration(NULL, true);
    }
    settle(session);
}

static MienSession *open_text(const char *text)
{
    g_setenv("XDG_STATE_HOME", scratch_keep(g_canonicalize_filename("state", NULL), g_free), true);
    write_file("game.xml", text);
    heard = scratch_string("");
    MienSession *session = scratch_keep(session_new("game.xml", LIBRARY_FOLDER), g_object_unref);
    scratch_keep(session, (GDestroyNotify)session_close);
    g_signal_connect(session, "notice", G_CALLBACK(hear), "notice");
    g_signal_connect(session, "conflict", G_CALLBACK(hear), "conflict");
    settle(session);
    return session;
}

static MienSession *open_charlie(void)
{
    MienSession *session = open_text(wrapped(
        format("%s<character id='charlie'><set trait='facets.outgoing' value='0.8'/></character>",
               TWO_MODELS)));
    session_select(session, AT(CHARACTER, "charlie"));
    return session;
}

static void name_charlie(MienSession *session, const char *name)
{
    session_change(session,
                   &(Change){CHANGE_FIELD, AT(CHARACTER, "charlie"), FIELD_NAME, .text = name});
    settle(session);
}

static const char *charlies_name(MienSession *session)
{
    return address_text(session_project(session), AT(CHARACTER, "charlie"), FIELD_NAME);
}

TEST(changes_made_during_a_compilation_wait_their_turn)
{
    MienSession *session = open_text(wrapped(""));
    session_change(session, &(Change){CHANGE_ADD, .at = AT(MODEL, "m")});
    session_change(session, &(Change){CHANGE_ADD, .at = AT(TRAIT, "m.a")});
    session_change(session, &(Change){CHANGE_ADD, .at = AT(TRAIT, "m.b")});
    session_undo(session);
    session_change(session, &(Change){CHANGE_RENAME, AT(TRAIT, "m.a"), .text = "c"});
    settle(session);
    ck_assert_str_eq(heard->str, "");
    ck_assert_uint_eq(session_project(session)->traits.list->len, 1);
    ck_assert_str_eq(session_selected(session, SLOT_SUBJECT).id, "m.c");
}

TEST(a_drag_spreads_at_once_and_is_one_step_of_history)
{
    use_german_locale();
    MienSession *session = open_charlie();
    for (int step = 1; step <= 10; step++) {
        session_drag(session, "big5.extraversion", 0.56 + step * 0.027);
    }
    assert_near(draft_value(session_draft(session), "facets.independent"), 0.9, 1e-6);
    ck_assert(!document_is_edited(session_document(session)));
    session_drop(session);
    settle(session);
    assert_near(draft_value(session_draft(session), "facets.independent"), 0.9, 1e-6);
    ck_assert(session_save(session, NULL, NULL));
    assert_contains(read_file("game.xml", NULL),
                    "<set trait=\"big5.extraversion\" value=\"0.83\"/>");
    session_undo(session);
    settle(session);
    ck_assert_ptr_null(document_undo_label(session_document(session)));
}

TEST(a_slider_stops_where_the_other_sets_hold_it)
{
    MienSession *session = open_charlie();
    assert_near(session_drag(session, "big5.extraversion", -1), 0.26, 1e-9);
    ck_assert_str_eq(draft_holders(session_draft(session)), "Held by facets.outgoing = 0.8");
    session_drop(session);
    settle(session);
    ck_assert_ptr_nonnull(session_latest(session)->blob);
    assert_near(session_drag(session, "big5.extraversion", 0.5), 0.5, 1e-9);
    ck_assert_ptr_null(draft_holders(session_draft(session)));
}

TEST(a_slider_on_an_influenced_trait_ends_where_it_was_dragged)
{
    MienSession *session =
        open_text(wrapped("<model id='m'><trait id='nerve' start='0.5'/><trait id='dread' min='0'>"
                          "<influence from='nerve' weight='-0.4'/></trait></model>"
                          "<character id='c'/>"));
    session_select(session, AT(CHARACTER, "c"));
    assert_near(session_drag(session, "m.dread", 0.5), 0.7, 1e-9);
    assert_near(session_drag(session, "m.dread", 0.49), 0.69, 1e-9);
    session_drop(session);
    settle(session);
    assert_near(draft_value(session_draft(session), "m.dread"), 0.49, 1e-6);
}

/* What a drag shows must be what the compiler makes of the set that it writes. */
TEST_EACH(whatever_a_drag_reaches_compiles_to_the_same_values, 6)
{
    GRand *random = scratch_random(_i);
    MienSession *session = open_text(wrapped(
        "<include href='library:mbti'/><include href='library:ekman'/><include href='library:pad'/>"
        "<character id='c' like='intj'/>"));
    session_select(session, AT(CHARACTER, "c"));
    for (int round = 0; round < 25; round++) {
        const GPtrArray *traits = session_project(session)->numbered;
        const Trait *trait = traits->pdata[g_rand_int_range(random, 0, (gint32)traits->len)];
        session_drag(session, trait->named.id, g_rand_double_range(random, -1.2, 1.2));
        session_drop(session);
        g_autofree double *shown = g_new0(double, traits->len);
        for (guint i = 0; i < traits->len; i++) {
            shown[i] = draft_value(session_draft(session), ((const Named *)traits->pdata[i])->id);
        }
        settle(session);
        Actor compiled = actor_from(blob_of(session_latest(session)->compilation), "c");
        traits = session_project(session)->numbered;
        for (guint i = 0; i < traits->len; i++) {
            assert_near(value_of(compiled, ((const Named *)traits->pdata[i])->id), shown[i], 1e-4);
        }
    }
}

TEST(values_say_where_they_come_from)
{
    MienSession *session = open_text(wrapped(format(
        "%s<model id='x'><trait id='y'/><trait id='z'/></model>"
        "<archetype id='host'><set trait='big5.extraversion' value='0.5' keep='true'/><set "
        "trait='x.y' value='1'/></archetype>"
        "<character id='c' like='host'><set trait='facets.outgoing' value='0.4'/></character>",
        TWO_MODELS)));
    session_select(session, AT(CHARACTER, "c"));
    const Draft *draft = session_draft(session);
    ck_assert_int_eq(draft_origin(draft, "facets.outgoing"), ORIGIN_AUTHORED);
    ck_assert_int_eq(draft_origin(draft, "big5.extraversion"), ORIGIN_KEPT);
    ck_assert_int_eq(draft_origin(draft, "facets.independent"), ORIGIN_DERIVED);
    ck_assert_int_eq(draft_origin(draft, "x.y"), ORIGIN_INHERITED);
    ck_assert_int_eq(draft_origin(draft, "x.z"), ORIGIN_DEFAULT);
}

TEST(the_plot_of_a_drift_comes_from_the_runtime)
{
    MienSession *session =
        open_text(wrapped("<model id='m'><trait id='a' min='0' half-life='20'/></model>"));
    DriftSeries series;
    ck_assert(drift_series_compute(session_good(session), NULL, "m.a", &series));
    ck_assert(series.seconds > 100 && series.seconds < 130);
    for (int i = 0; i < SERIES_POINTS; i++) {
        assert_near(series.values[i], exp2(-series.seconds * i / (SERIES_POINTS - 1) / 20), 1e-5);
    }
}

TEST(a_file_changed_on_disk_reloads)
{
    MienSession *session = open_charlie();
    write_file("game.xml", wrapped("<character id='charlie' name='Theirs'/>"));
    wait_to_hear(session, "was reloaded");
    ck_assert_str_eq(charlies_name(session), "Theirs");
    ck_assert(!document_is_edited(session_document(session)));
}

TEST_EACH(with_edits_it_asks_and_loses_neither_side, 2)
{
    MienSession *session = open_charlie();
    name_charlie(session, "Mine");
    write_file("game.xml", wrapped("<character id='charlie' name='Theirs'/>"));
    ck_assert(!session_save(session, NULL, NULL));
    wait_to_hear(session, "conflict");
    session_resolve(session, document_root(session_document(session)), _i == 1);
    settle(session);
    if (_i == 1) {
        ck_assert_str_eq(charlies_name(session), "Theirs");
        session_undo(session);
        settle(session);
    }
    ck_assert(session_save(session, NULL, NULL));
    assert_contains(read_file("game.xml", NULL), "name='Mine'");
}

TEST(a_file_that_is_not_well_formed_is_never_overwritten)
{
    const char *conflicted = "<mien version='1'>\n<<<<<<< ours\n</mien>";
    MienSession *session = open_charlie();
    name_charlie(session, "Mine");
    write_file("game.xml", conflicted);
    wait_to_hear(session, "conflict");
    session_resolve(session, document_root(session_document(session)), false);
    g_autoptr(GError) error = NULL;
    ck_assert(!session_save(session, NULL, &error));
    assert_contains(error->message, "not well-formed");
    ck_assert_str_eq(read_file("game.xml", NULL), conflicted);
    ck_assert(session_save(session, "rescued.xml", NULL));
    settle(session);
    assert_contains(read_file("rescued.xml", NULL), "name='Mine'");
}

TEST(a_broken_file_opens_with_its_problem_and_takes_no_edits)
{
    MienSession *session = open_text("<mien version='1'><model id='m'></mien>");
    only_problem(session_latest(session)->compilation, "bad-xml", "not closed");
    session_change(session, &(Change){CHANGE_ADD, .at = AT(MODEL, "n")});
    assert_contains(heard->str, "until its XML is mended");
    ck_assert(!document_is_edited(session_document(session)));
}

TEST(a_full_disk_keeps_the_edits_and_the_old_file)
{
    const rlim_t room = 1 << 20;
    const char *text = wrapped(format("<!-- %*s --><character id='charlie'/>", (int)room, ""));
    MienSession *session = open_text(text);
    name_charlie(session, "Mine");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max});
    g_autoptr(GError) error = NULL;
    bool saved = session_save(session, NULL, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!saved);
    assert_contains(error->message, "cannot write");
    ck_assert(strcmp(read_file("game.xml", NULL), text) == 0);
    ck_assert(document_is_edited(session_document(session)));
    ck_assert(session_save(session, NULL, NULL));
}

TEST(saving_elsewhere_takes_the_other_files_and_overwrites_none)
{
    write_file("people/folk.csv", "id\nann\n");
    write_file("taken/people/folk.csv", "id\nsomeone\n");
    g_mkdir("free", 0777);
    MienSession *session = open_text(wrapped("<cast href='people/folk.csv'/>"));
    ck_assert(!session_save(session, "taken/game.xml", NULL));
    ck_assert_str_eq(read_file("taken/people/folk.csv", NULL), "id\nsomeone\n");
    ck_assert(session_save(session, "free/town.xml", NULL));
    settle(session);
    actor_from(blob_of(try_file("free/town.xml")), "ann");
}

TEST(a_slider_that_cannot_move_sets_nothing)
{
    MienSession *session = open_charlie();
    session_drag(session, "facets.independent", 0.9);
    session_drop(session);
    settle(session);
    uint64_t revision = document_revision(session_document(session));
    assert_near(session_drag(session, "big5.extraversion", 0), 0.83, 1e-9);
    session_drop(session);
    assert_contains(heard->str,
                    "stopped at 0.83. Held by facets.outgoing = 0.8, facets.independent = 0.9");
    ck_assert_uint_eq(document_revision(session_document(session)), revision);
    ck_assert_int_eq(draft_origin(session_draft(session), "big5.extraversion"), ORIGIN_DERIVED);
}

TEST(a_rename_does_not_take_back_a_later_selection)
{
    MienSession *session = open_charlie();
    session_change(session, &(Change){CHANGE_RENAME, AT(TRAIT, "facets.open"), .text = "curious"});
    session_select(session, AT(TRAIT, "jung.ei"));
    settle(session);
    ck_assert_str_eq(session_selected(session, SLOT_SUBJECT).id, "jung.ei");
}

TEST(a_change_on_disk_that_cannot_be_read_is_asked_about_once)
{
    MienSession *session = open_charlie();
    name_charlie(session, "Mine");
    write_file("game.xml", "<mien version='1'><!-- caf\xe9 --></mien>");
    wait_to_hear(session, "conflict");
    ck_assert(session_ask_again(session));
    session_resolve(session, document_root(session_document(session)), false);
    g_string_truncate(heard, 0);
    session_check_disk(session);
    settle(session);
    ck_assert(!session_ask_again(session));
    ck_assert_str_eq(heard->str, "");
    ck_assert(!session_save(session, NULL, NULL));
}

TEST(a_file_that_was_deleted_unedited_does_not_come_back)
{
    write_file("folk.csv", "id\nann\n");
    MienSession *session = open_text(wrapped("<cast href='folk.csv'/>"));
    g_unlink("folk.csv");
    wait_to_hear(session, "no longer on disk");
    ck_assert(!document_is_edited(session_document(session)));
    ck_assert(session_save(session, NULL, NULL));
    ck_assert(!g_file_test("folk.csv", G_FILE_TEST_EXISTS));
}

TEST(undoing_a_reload_warns_of_what_saving_would_replace)
{
    MienSession *session = open_charlie();
    write_file("game.xml", wrapped(""));
    wait_to_hear(session, "was reloaded");
    session_undo(session);
    settle(session);
    assert_contains(heard->str, "undid the reload of game.xml");
}
