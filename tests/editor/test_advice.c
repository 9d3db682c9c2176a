/* Tests what helps a designer along: messages in plain words, fixes, templates, names for ids,
 * colours, and forms that keep still. */
#include "editor/model/advice/colours.h"
#include "editor/model/advice/fixes.h"
#include "editor/model/advice/plain_words.h"
#include "editor/model/behaviour/table_rows.h"
#include "editor/model/behaviour/templates.h"
#include "editor/model/form_fields.h"
#include "editor/model/sentence/sentence.h"
#include "editor/model/suggestions.h"
#include "tests/support/edit.h"

#define WORLD                                                                                      \
    "<model id='me'><trait id='ire' name='Anger' min='0'/></model><event id='bang' name='Big "     \
    "bang'/>"                                                                                      \
    "<model id='bond' scope='tie'><trait id='liking'/></model><character id='c1' name='Ann Lee'/>"

static char *kept(char *text)
{
    return scratch_keep(text, g_free);
}

static Editing *open_with(const char *body)
{
    write_file("game.xml", wrapped(format(WORLD "%s", body)));
    return editing_open("game.xml");
}

static void assert_no_markup(const char *text)
{
    ck_assert_msg(!g_regex_match_simple("<[a-z]|=\"|attribute", text, 0, 0), "markup in: %s", text);
}

static const char *const messages[][2] = {
    {"<rule id='r'/>", "not finished: \u201cWhen someone choose the event\u2026"},
    {"<rule on='bang'><effect add='1'/></rule>", "not finished: \u201cchange choose a trait"},
    {"<scenario id='s'><spawn/></scenario>", "a spawn needs one of Who or Population"},
    {"<rule on='bang'><effect add='1' to='1'/></rule>", "Trait must be one trait"},
    {"<routine id='r'/>", "add a step inside it"},
    {"<rule when='ffm.trust above 0'/>", "add the library model \u201cffm\u201d"},
    {"<rule on='when'/>", "there is no event, action or tag \u201cwhen\u201d"},
    {"<rule on='bang' colour='red'/>", "unknown attribute 'colour' on <rule>"},
};

TEST_EACH(a_problem_is_told_in_the_words_of_the_window, G_N_ELEMENTS(messages))
{
    const Project *project = open_with(messages[_i][0])->compilation->project;
    assert_contains(kept(problem_text(project, project->diagnostics->list->pdata[0])),
                    messages[_i][1]);
}

TEST(no_example_of_a_diagnostic_and_no_help_shows_markup)
{
    g_auto(GStrv) blocks =
        g_strsplit(read_file(SOURCE_ROOT "/docs/reference/diagnostics.md", NULL), "```xml\n", 0);
    int count = 0;
    for (char **block = blocks + 1; *block; block++) {
        *strstr(*block, "```") = '\0';
        const Project *project = try_body(*block)->project;
        FOR_EACH (const Diagnostic, problem, project->diagnostics->list) {
            if (problem->code > CODE_STRAY_TEXT || problem->code == CODE_MISSING) {
                assert_no_markup(kept(problem_text(project, problem)));
                count++;
            }
        }
    }
    ck_assert_int_gt(count, 30);
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        for (const Field *field = element_spec(element)->fields; *field; field++) {
            assert_no_markup(kept(field_help(*field)));
        }
    }
}

/* What is at fault, the label of its first fix, and what the file then holds. */
static const char *const mendings[][3] = {
    {"<rule on='bang'><grant role='rival'/></rule>", "Create this role", "<role id=\"rival\"/>"},
    {"<rule on='wedding'/>", "Create this event", "<event id=\"wedding\"/>"},
    {"<rule on='bang' if='actor is outlaw'/>", "Create this tag", "<tag id=\"outlaw\"/>"},
    {"<rule when='has(self, asleep)'/>", "Create this status", "<status id=\"asleep\"/>"},
    {"<rule when='me.courage above 0'/>", "Create this trait", "<trait id=\"courage\"/>"},
    {"<rule on='bang' if='actor.me.irre + me.ire > 0'/>", "Use \u201cme.ire\u201d",
     "'actor.me.ire + me.ire"},
    {"<rule when='ffm.trust above 0'/>", "Add the model \u201cffm\u201d", "library:ffm"},
    {"<action id='a' weight='0.5'><require that='busy(target)'/></action>",
     "Make Target \u201ccharacter\u201d", "target='character'"},
    {"<rule when='any(memories, it is bang)'/>", "Make Memory \u201c1d\u201d",
     "name='Big bang' memory='1d'"},
    {"<rule when='me.ire above 0' as='actor'/>", "Clear Runs for", "<rule when='me.ire above 0'/>"},
    {"<choice id='c'><option id='o' text='Hi'/></choice>", "Tick Repeat",
     "text='Hi' repeat='true'"},
    {"<model id='way'><trait id='lit' fact='true'/></model>", "Make Formula \u201c0\u201d",
     "formula='0'"},
    {"<choice id='c'></choice>", "Add its first option", "<option id=\"option_1\"/>"},
};

TEST_EACH(a_fix_mends_its_problem_in_one_step, G_N_ELEMENTS(mendings))
{
    Editing *editing = open_with(mendings[_i][0]);
    const Project *project = editing->compilation->project;
    Code code = ((const Diagnostic *)project->diagnostics->list->pdata[0])->code;
    g_autoptr(GPtrArray) fixes = find_fixes(project, project->diagnostics->list->pdata[0]);
    ck_assert_uint_gt(fixes->len, 0);
    const Fix *fix = fixes->pdata[0];
    ck_assert_str_eq(fix->label, mendings[_i][1]);
    editing_do(editing, fix->change);
    ck_assert_msg(editing->compilation->blob, "%s", problems_of(editing->compilation));
    ck_assert(code == CODE_NO_EFFECT ||
              !strstr(problems_of(editing->compilation), code_text(code)));
    assert_contains(editing_saved(editing, "game.xml"), mendings[_i][2]);
    document_undo(editing->document);
    ck_assert_ptr_null(document_undo_label(editing->document));
}

TEST(each_template_works_in_an_empty_project_and_beside_the_others)
{
    g_autoptr(GPtrArray) templates = templates_list();
    ck_assert_uint_gt(templates->len, 4);
    write_file("all.xml", "<mien version='1'>\n</mien>");
    Editing *all = editing_open("all.xml");
    FOR_EACH (const Template, template, templates) {
        Change change = {CHANGE_PASTE, .text = template->text};
        write_file("game.xml", "<mien version='1'/>");
        Editing *alone = editing_open("game.xml");
        editing_do(alone, change);
        ck_assert_str_eq(problems_of(alone->compilation), "");
        ck_assert(*template->summary);
        editing_do(all, change);
        editing_do(all, change);
        ck_assert_msg(all->compilation->blob, "%s", problems_of(all->compilation));
    }
    assert_contains(editing_saved(all, "all.xml"), "<rule id=\"judge_theft_2\" on=\"theft\"");
}

static void assert_valid_or_asking(const Editing *editing, Address address)
{
    const Project *project = editing->compilation->project;
    const Node *node = address_node(project, address);
    g_autoptr(Sentence) sentence = has_sentence(node->element) ? sentence_new(project, node) : NULL;
    g_autoptr(GPtrArray) fixes = find_fixes(project, list_item(project->diagnostics->list, 0));
    ck_assert_msg(editing->compilation->blob || fixes->len > 0 ||
                      (sentence && sentence_piece(sentence, sentence_first_missing(sentence))),
                  "%s", problems_of(editing->compilation));
}

TEST(a_new_definition_or_part_is_valid_or_asks_for_what_it_lacks)
{
    static const char *const whole[] = {
        "<action id='x'/>",
        "<rule id='x' on='bang'/>",
        "<rule id='x' when='me.ire above 0'/>",
        "<goal id='x' wants='me.ire above 0'/>",
        "<status id='x'/>",
        "<thing id='x'/>",
        "<routine id='x'><step action='y'/></routine><action id='y'/>",
        "<event id='x'/>",
        "<choice id='x'><option id='y'/></choice>",
        "<role id='x'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(whole); i++) {
        Address definition = {
            element_named(kept(g_strndup(whole[i] + 1, strcspn(whole[i] + 1, " ")))), .id = "x"};
        Editing *editing = open_with("");
        editing_do(editing, (Change){CHANGE_ADD, .at = definition});
        assert_valid_or_asking(editing, definition);
        for (Element child = 0; child < ELEMENT_COUNT; child++) {
            /* A thing's sets and ties are made on the Characters page. */
            if (element_allows(definition.element, child) && child != ELEMENT_SET &&
                child != ELEMENT_TIE) {
                editing = open_with(whole[i]);
                uint32_t count =
                    count_children(address_node(editing->compilation->project, definition), child);
                editing_do(editing, (Change){CHANGE_INSERT, definition, .child = child});
                assert_valid_or_asking(editing, address_child(definition, child, count));
            }
        }
    }
}

TEST(completion_in_a_rule_offers_the_actor_and_the_target_in_words)
{
    const Project *project = open_with("<rule id='r' on='bang'/>")->compilation->project;
    SuggestionContext context = {VALUE_EXPRESSION, FIELD_IF, .address = AT(RULE, "r")};
    GString *all = scratch_string("");
    for (const char *const *typed = (const char *[]){"ang", "lik", NULL}; *typed; typed++) {
        size_t start = 0;
        g_autoptr(GPtrArray) found = find_suggestions(project, &context, *typed, false, &start);
        FOR_EACH (const char, text, found) {
            g_string_append_printf(all, "%s: %s\n", text,
                                   kept(suggestion_words(project, &context, *typed, start, text)));
        }
    }
    ck_assert_str_eq(all->str, "me.ire: their anger\n"
                               "actor.me.ire: the actor\u2019s anger\n"
                               "target.me.ire: the target\u2019s anger\n"
                               "tie(self, actor).bond.liking: their liking of the actor\n"
                               "tie(self, target).bond.liking: their liking of the target\n");
}

static const struct {
    Field field;
    const char *typed;
    const char *written;
} namings[] = {
    {FIELD_SPAWN_WHO, "ann lee", "c1"},
    {FIELD_ACTOR, "Ann Lee", "c1"},
    {FIELD_ON, "Big bang", "bang"},
    {FIELD_IF, "Anger above actor.anger", "me.ire above actor.me.ire"},
    {FIELD_SPAWN_WHO, "Twin", "Twin"},
    {FIELD_SPAWN_WHO, "c2", "c2"},
    {FIELD_STORY, "Ann Lee", "Ann Lee"},
};

TEST(a_name_that_only_one_definition_has_is_taken_for_its_id)
{
    const Project *project =
        open_with("<character id='c2' name='Twin'/><character id='c3' name='Twin'/>"
                  "<character id='c4' name='c2'/>")
            ->compilation->project;
    for (size_t i = 0; i < G_N_ELEMENTS(namings); i++) {
        SuggestionContext context = {field_type(namings[i].field), .field = namings[i].field};
        ck_assert_str_eq(kept(ids_for_names(project, &context, namings[i].typed)),
                         namings[i].written);
    }
    ck_assert_str_eq(kept(unused_id_for(project, ELEMENT_STATUS, "", "Didn't eat, at all!")),
                     "didnt_eat_at_all");
    ck_assert_str_eq(kept(unused_id_for(project, ELEMENT_CHOICE, "", "Bang")), "bang_2");
}

TEST(an_expression_is_coloured_by_what_its_words_are)
{
    const char *text = "actor.me.ire above abs(0.5) and event is bang or me.iree";
    g_autoptr(GArray) stretches =
        colour_expression(open_with("")->compilation->project, NULL, text);
    char *marks = kept(g_strnfill(strlen(text), ' '));
    for (guint i = 0; i < stretches->len; i++) {
        const Coloured *stretch = &g_array_index(stretches, Coloured, i);
        memset(marks + stretch->start, "#tsnk?"[stretch->hue], stretch -> end - stretch -> start);
    }
    ck_assert_str_eq(marks, "sssssstttttt kkkkk kkk ###  kkk sssss kk nnnn kk ???????");
}

TEST(filling_a_field_moves_no_other)
{
    Editing *editing = open_with("<action id='a'/>");
    g_autoptr(GArray) fields = g_array_new(true, false, sizeof(Field));
    update_fields(fields, address_node(editing->compilation->project, AT(ACTION, "a")), true, NULL);
    g_autoptr(GArray) before = g_array_copy(fields);
    editing_do(editing, (Change){CHANGE_FIELD, AT(ACTION, "a"), FIELD_STORY, .text = "It happens"});
    update_fields(fields, address_node(editing->compilation->project, AT(ACTION, "a")), true, NULL);
    ck_assert_uint_eq(fields->len, before->len);
    ck_assert_mem_eq(fields->data, before->data, before->len * sizeof(Field));
}
