/* Tests the model behind the Behaviour page, with no display: suggestions, scores, curves and
 * plans. */
#include "editor/model/curve_draft.h"
#include "editor/model/plan_tree.h"
#include "editor/model/scores.h"
#include "editor/model/suggestions.h"
#include "tests/support/edit.h"

#include <math.h>

static const char world[] =
    "<model id='m'><trait id='anger' min='0'/><trait id='wood' min='0' max='9'/>"
    "<trait id='warm' min='0'/></model>"
    "<model id='bond' scope='tie'><trait id='liking'/></model><role id='boss'/>"
    "<character id='tom'><set trait='m.anger' value='0.6'/></character><character id='ann'>"
    "<set trait='m.anger' value='0.2'/></character>"
    "<choice id='greet' target='character'><option id='snarl'><consider input='m.anger'/></option>"
    "<option id='flee' weight='0.5'><require that='target.m.anger above 0.5'/></option></choice>"
    "<action id='hit' target='character' tags='rude'><consider input='target.m.anger' low='0.5'/>"
    "<consider input='m.anger'/></action>"
    "<action id='chop' weight='0'><require that='m.anger above 0.1'/><effect add='1' to='m.wood'/>"
    "</action><action id='burn' weight='0'><require that='m.wood above 0'/>"
    "<effect add='1' to='m.warm'/></action><goal id='cosy' wants='m.warm above 0.5' weight='0.1'/>";

static Snapshot *snapshot_of(const char *body)
{
    write_file("game.xml", wrapped(body));
    Snapshot *snapshot = snapshot_new(compile_file("game.xml", &(CompileOptions){0}, NULL), 0);
    blob_of(snapshot->compilation);
    return scratch_keep(snapshot, (GDestroyNotify)snapshot_unref);
}

static const struct {
    Field field;
    const char *typed;
    const char *completed;
} completions[] = {
    {FIELD_THAT, "1 + target.", "1 + target.m.anger"},
    {FIELD_THAT, "ann.wo", "ann.m.wood"},
    {FIELD_THAT, "tie(self, ta", "tie(self, target"},
    {FIELD_THAT, "tie(self, target).", "tie(self, target).bond.liking"},
    {FIELD_THAT, "lik", "tie(self, target).bond.liking"},
    {FIELD_THAT, "tie(self, target) is not ", "tie(self, target) is not boss"},
    {FIELD_THAT, "event is h", "event is hit"},
    {FIELD_THAT, "doing(target, ru", "doing(target, rude"},
    {FIELD_THAT, "score(greet.s", "score(greet.snarl"},
    {FIELD_THAT, "any(me", "any(memories"},
    {FIELD_THAT, "any(memories, it.actor.an", "any(memories, it.actor.m.anger"},
    {FIELD_THAT, "any(memories, it is h", "any(memories, it is hit"},
    {FIELD_THAT, "1 && (2 3) = doing(target, ru", "1 && (2 3) = doing(target, rude"},
    {FIELD_THAT, "m.anger at least ann.wo", "m.anger at least ann.m.wood"},
    {FIELD_THAT, "event.it", "event.item"},
    {FIELD_THAT, "event.item.wo", "event.item.m.wood"},
    {FIELD_THAT, "logi", "logistic("},
    {FIELD_THAT, "m.anger ab", "m.anger above"},
    {FIELD_THAT, "m.anger above 0.", NULL},
    {FIELD_ON, "hit ru", "hit rude"},
    {FIELD_ACTION, "ch", "chop"},
    {FIELD_ROLE, "b", "boss"},
    {FIELD_RECIPIENT, "ac", "actor"},
    {FIELD_WAS, "h", NULL},
};

TEST(the_first_suggestion_suits_the_context)
{
    const Project *project = snapshot_of(world)->project;
    for (size_t i = 0; i < G_N_ELEMENTS(completions); i++) {
        SuggestionContext context = {field_spec(completions[i].field)->type,
                                     .field = completions[i].field};
        const char *typed = completions[i].typed;
        size_t start = 0;
        g_autoptr(GPtrArray) suggestions =
            find_suggestions(project, &context, typed, false, &start);
        const char *first = list_item(suggestions, 0);
        ck_assert_pstr_eq(first ? format("%.*s%.*s", (int)start, typed,
                                         (int)suggestion_length(&context, first), first)
                                : NULL,
                          completions[i].completed);
    }
}

static const ScoreRow *row_of(const Scores *scores, guint index)
{
    return scores->rows->pdata[index];
}

TEST(options_are_scored_for_the_character_and_the_target)
{
    Snapshot *snapshot = snapshot_of(world);
    g_autoptr(Scores) toms = scores_new(snapshot, &(ScoreRequest){.subject = AT(CHOICE, "greet")});
    ck_assert_str_eq(toms->target->id, "ann");
    assert_near(row_of(toms, 0)->score, 0.6, 1e-6);
    ck_assert(row_of(toms, 0)->is_chosen && row_of(toms, 1)->score < 0);

    g_autoptr(Scores) anns =
        scores_new(snapshot, &(ScoreRequest){AT(CHOICE, "greet"), .character = "ann"});
    assert_near(row_of(anns, 1)->score, 0.5, 1e-6);
    ck_assert(row_of(anns, 1)->is_chosen);
}

TEST(each_factor_of_an_action_is_found_by_its_address)
{
    g_autoptr(GHashTable) supposed = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(supposed, "target.m.anger", &(double){0.8});
    ScoreRequest request = {AT(ACTION, "hit"), .supposed = supposed};
    g_autoptr(Scores) scores = scores_new(snapshot_of(world), &request);
    const Factor *theirs =
        scores_factor(scores, address_child(request.subject, ELEMENT_CONSIDER, 0));
    const Factor *own = scores_factor(scores, address_child(request.subject, ELEMENT_CONSIDER, 1));
    assert_near(theirs->input, 0.8, 1e-6);
    assert_near(theirs->output, 0.9, 1e-6);
    assert_near(own->input, 0.6, 1e-6);
    assert_near(row_of(scores, 0)->score, 0.54, 1e-6);
}

TEST(scores_are_first_shown_for_someone_who_has_an_answer)
{
    Snapshot *snapshot =
        snapshot_of("<character id='tom'/><character id='ann'/><choice id='sing'>"
                    "<option id='aria' speaker='ann' text='La!' repeat='true'/></choice>");
    g_autoptr(Scores) scores = scores_new(snapshot, &(ScoreRequest){.subject = AT(CHOICE, "sing")});
    ck_assert_str_eq(scores->character->id, "ann");
}

TEST(a_fact_can_be_supposed)
{
    Snapshot *snapshot = snapshot_of(
        "<model id='way' scope='tie'><trait id='path' fact='true' min='0' max='10' formula='2'/>"
        "</model><character id='tom'/><character id='ann'/><action id='visit' target='character'>"
        "<consider input='tie(self, target).way.path' to='10'/></action>");
    g_autoptr(GHashTable) supposed = g_hash_table_new(g_str_hash, g_str_equal);
    ScoreRequest request = {AT(ACTION, "visit"), .supposed = supposed};
    g_autoptr(Scores) usual = scores_new(snapshot, &request);
    assert_near(row_of(usual, 0)->score, 0.2, 1e-6);
    g_hash_table_insert(supposed, "tie(self, target).way.path", &(double){7});
    g_autoptr(Scores) far = scores_new(snapshot, &request);
    assert_near(row_of(far, 0)->score, 0.7, 1e-6);
}

TEST(a_goal_is_a_tree_of_conditions_and_actions)
{
    Snapshot *snapshot = snapshot_of(world);
    g_autoptr(Scores) scores = scores_new(snapshot, &(ScoreRequest){.subject = AT(GOAL, "cosy")});
    g_autoptr(GArray) tree = plan_tree(snapshot->project, (const Behaviour *)scores->subject);
    GString *drawn = scratch_string("");
    for (guint i = 0; i < tree->len; i++) {
        const Branch *branch = &g_array_index(tree, Branch, i);
        g_string_append_printf(drawn, "%u %s%s;", branch->depth, branch->text,
                               branch->is_stuck ? "!" : "");
    }
    ck_assert_str_eq(drawn->str,
                     "0 m.warm above 0.5;1 burn;2 m.wood above 0;3 chop;4 m.anger above 0.1!;");
    ck_assert_uint_eq(scores->plan->len, 2);
    ck_assert_str_eq(((const Named *)scores->plan->pdata[0])->id, "chop");
    ck_assert_str_eq(scores->outlook->str, "Plan: chop, then burn.");
}

static const char *const outlooks[][2] = {
    {"30", "Plan: dig 30 times, then line."},
    {"50", "Not pursued: no plan reaches it. No plan gets as far as m.depth at least 50."},
};

TEST_EACH(a_goal_shows_a_plan_that_works_or_what_nothing_can_meet, G_N_ELEMENTS(outlooks))
{
    Snapshot *snapshot = snapshot_of(format(
        "<model id='m'><defaults min='0'/><trait id='depth' max='99'/><trait id='well'/>"
        "<trait id='spade' max='40' start='40'/></model><goal id='water' wants='m.well above 0'/>"
        "<action id='dig' weight='0'><require that='m.spade above 0'/>"
        "<effect add='1' to='m.depth'/><effect add='-1' to='m.spade'/></action>"
        "<action id='line' weight='0'><require that='m.depth at least %s'/>"
        "<effect assign='1' to='m.well'/></action>",
        outlooks[_i][0]));
    g_autoptr(Scores) scores = scores_new(snapshot, &(ScoreRequest){.subject = AT(GOAL, "water")});
    ck_assert_str_eq(scores->outlook->str, outlooks[_i][1]);
}

/* Wherever a handle is dragged, the text that is written compiles to the curve that was shown. */
TEST_EACH(a_dragged_curve_is_written_as_it_was_shown, MIEN_SHAPE_END)
{
    write_file("game.xml", wrapped("<action id='a'><consider input='0.37'/></action>"));
    Editing *editing = editing_open("game.xml");
    Address address = address_child(AT(ACTION, "a"), ELEMENT_CONSIDER, 0);
    GRand *random = scratch_random(_i);
    editing_do(editing, (Change){CHANGE_FIELD, address, FIELD_CURVE,
                                 .text = field_spec(FIELD_CURVE)->keywords[_i]});
    for (guint round = 0; round < 24; round++) {
        const Project *project = editing->compilation->project;
        g_autoptr(CurveDraft) draft = curve_draft_new(project, address_node(project, address), NAN);
        CurvePoint to = {g_rand_int_range(random, -1, 6) / 4.0,
                         g_rand_double_range(random, -0.2, 1.2)};
        guint handle = round % curve_draft_handle_count(draft);
        if (round % 4 != 0 || !curve_draft_add_point(draft, to, &handle)) {
            curve_draft_move(draft, handle, to);
        }
        GStringChunk *strings = g_string_chunk_new(64);
        editing_do(editing, curve_draft_change(draft, address, strings));
        g_string_chunk_free(strings);

        g_autoptr(GHashTable) texts = document_snapshot(editing->document);
        g_autoptr(Snapshot) snapshot =
            snapshot_new(document_compile(document_root(editing->document), texts, NULL, false), 0);
        blob_of(snapshot->compilation);
        g_autoptr(Scores) scores =
            scores_new(snapshot, &(ScoreRequest){.subject = AT(ACTION, "a")});
        double shown = 0;
        ck_assert(curve_draft_evaluate(draft, &(double){0.37}, &shown, 1));
        assert_near(scores_factor(scores, address)->output, shown, 1e-5);
    }
}
