/* Tests how lines are read, from XML and from sheets, and how renaming reaches them. */
#include "compiler/expr/names.h"
#include "compiler/model/behaviour.h"
#include "compiler/model/choices.h"
#include "tests/support/edit.h"

#include <math.h>

#define CAST                                                                                       \
    "<model id='m'><trait id='cheer'/></model><character id='ann' tags='guard'/>"                  \
    "<character id='bob'/>"

static const Line *line_of(const Compilation *compilation, const char *id)
{
    const Option *option = find_option(compilation->project, id);
    ck_assert_msg(option && option->line, "there is no line %s", id);
    return option->line;
}

TEST(each_condition_adds_to_a_lines_priority)
{
    Compilation *compilation = try_body(
        CAST "<choice id='hi'><option id='any' text='Hi'/>"
             "<option id='own' text='Ho' speaker='ann bob'/>"
             "<option id='rare' text='Ha' speaker='guard' if='m.cheer above 0 and m.cheer below 1'>"
             "<require that='now() above 2 or m.cheer == 0'/><consider input='m.cheer'/></option>"
             "<option id='told' text='He' if='m.cheer above 0' priority='9'/></choice>");
    blob_of(compilation);
    ck_assert_uint_eq(line_of(compilation, "hi.any")->priority, 0);
    ck_assert_uint_eq(line_of(compilation, "hi.own")->priority, 1);
    ck_assert_uint_eq(line_of(compilation, "hi.rare")->priority, 4);
    ck_assert_uint_eq(line_of(compilation, "hi.told")->priority, 9);
}

TEST(any_option_may_have_a_speaker_and_a_condition)
{
    const mien_blob *blob =
        compile_body(CAST "<choice id='c'><option id='a' speaker='guard' if='m.cheer below 0.5'/>"
                          "<option id='b' weight='0.5'/></choice>");
    Actor ann = actor_from(blob, "ann");
    ck_assert_str_eq(choice_of(ann, "c"), "a");
    ck_assert_str_eq(choice_of(actor_beside(ann, "bob"), "c"), "b");
    set_value(ann, "m.cheer", 1);
    ck_assert_str_eq(choice_of(ann, "c"), "b");
}

TEST(a_choice_of_lines_is_an_event_unless_another_has_its_id)
{
    Compilation *compilation =
        try_body("<event id='meet'/><rule on='hi.b'/>"
                 "<choice id='meet'><option id='a' text='A'/><option id='b' text='B'/></choice>"
                 "<choice id='hi' tags='talk'><option id='a' text='A'/><option id='b' text='B'/>"
                 "<option id='c' text='C' tags='rude'/></choice>");
    blob_of(compilation);
    ck_assert_str_eq(line_of(compilation, "meet.a")->event->named.id, "meet.said");
    ck_assert_str_eq(line_of(compilation, "hi.a")->event->named.id, "hi");
    ck_assert_str_eq(line_of(compilation, "hi.b")->event->named.id, "hi.b");
    const Event *rude = line_of(compilation, "hi.c")->event;
    ck_assert(event_matches(rude, "rude") && event_matches(rude, "talk") &&
              event_matches(rude, "hi"));
}

static const struct {
    const char *choice;
    const char *code;
    const char *part;
} faults[] = {
    {"><option id='a' text='Hi {actor}' repeat='true'/>", "no-effect", "{actor}"},
    {"><option id='a' text='Hi {target}' repeat='true'/>", "no-target", "no target to name"},
    {"><option id='a' text='Hi' speaker='anne' once='true'/>", "unknown-name", "'ann'"},
    {"><option id='a' text='Hi' group='gaurd' once='true'/>", "unknown-name", "'guard'"},
    {"><option id='a' text='Hi' group='guard' repeat='true'/>", "no-effect", "to share"},
    {"><option id='a' text='Hi' cooldown='9' once='true'/>", "no-effect", "only once"},
    {"><option id='a' once='true'/>", "misplaced", "'text' or a 'key'"},
    {"><option id='a' text='Hi'/>", "lone-line", "no other"},
    {" margin='0.1'><option id='a' text='Hi' once='true'/>", "misplaced", "margin"},
    {"><option id='a' text='Hi' key='k'/><option id='b' text='Ho' key='k'/>", "duplicate", "'k'"},
};

TEST_EACH(a_fault_in_a_line_is_reported, G_N_ELEMENTS(faults))
{
    only_problem(try_body(format(CAST "<choice id='c'%s</choice>", faults[_i].choice)),
                 faults[_i].code, faults[_i].part);
}

/* ---- Sheets --------------------------------------------------------------------------------- */

static const char *write_game(const char *csv)
{
    write_file("barks.csv", csv);
    write_file("game.xml", wrapped(CAST "<choice id='hi' target='character'/>"
                                        "<lines href='barks.csv' ignore='Actor'/>"
                                        "<rule id='r' on='hi hi.a'/>"));
    return "game.xml";
}

static const char *const same_sheets[] = {
    ("choice,id,text,speaker,if,weight,once,cooldown,Actor\n"
     "hi,a,\"Well, \"\"{target}\"\"\",ann,m.cheer > 0.5,0.5,,90,Jo\n"
     "hi,b,'-Hm,,,,true,,\n"),
    ("Barks, act 1\r\n\r\nID;Text;Choice;Speaker;If;Weight;Once;Cooldown;Notes\r\n"
     "b;'-Hm;hi;N/A;;;WAHR;;\r\n;;;;;;;;\r\n"
     "a;\"Well, \"\"{target}\"\"\";hi;ann;m.cheer > 0.5;0,5;FALSCH;1.5min;warmly\r\n"),
    ("choice\tid\ttext\tspeaker\tif\tweight\tonce\tcooldown\n# the guards\n"
     "hi\ta\tWell, \"{target}\"\tann\tm.cheer > 0.5\t50%\t\t90\nhi\tb\t-Hm\t\t\t\tx\n"),
};

TEST_EACH(a_sheet_gives_the_same_blob_as_xml, G_N_ELEMENTS(same_sheets))
{
    Compilation *xml =
        try_body(CAST "<choice id='hi' target='character'><option id='b' text='-Hm' once='true'/>"
                      "<option id='a' text='Well, \"{target}\"' speaker='ann' if='m.cheer > 0.5' "
                      "weight='0.5' cooldown='90'/></choice><rule id='r' on='hi hi.a'/>");
    Compilation *sheet = try_file(write_game(same_sheets[_i]));
    assert_same_blob(xml, sheet);
    ck_assert_str_eq(line_of(sheet, "hi.a")->text, "Well, \"{target}\"");
    ck_assert(isinf(line_of(sheet, "hi.b")->cooldown.seconds));
}

static const struct {
    const char *row;
    const char *code;
    const char *part;
    uint32_t column;
} bad_rows[] = {
    {"ho,c,Hi,,", "unknown-name", "'hi'", 1},
    {"hi,,Hi,,", "missing", "no id", 1},
    {"hi,c,,,", "missing", "no text", 1},
    {"hi,A,Hi,,", "duplicate", "barks.csv:2", 4},
    {"hi,c,#REF!,,", "bad-value", "formula", 6},
    {"hi,c,Hi,\"m.cheer > 0 and m.chear > 0\",", "unknown-name", "m.cheer", 26},
    {"hi,c,\"\"\"A\"\" {who}\",,", "no-effect", "{who}", 13},
    {"hi,c,Hi,,2", "out-of-range", "weight", 10},
};

TEST_EACH(a_bad_row_is_reported_at_its_cell, G_N_ELEMENTS(bad_rows))
{
    const char *csv =
        format("choice,id,text,if,weight\nhi,a,A,,\nhi,b,B,,\n%s\n", bad_rows[_i].row);
    const Diagnostic *problem =
        only_problem(try_file(write_game(csv)), bad_rows[_i].code, bad_rows[_i].part);
    ck_assert_str_eq(problem->path, "barks.csv");
    ck_assert_uint_eq(problem->position.line, 4);
    ck_assert_uint_eq(problem->position.column, bad_rows[_i].column);
}

TEST(renaming_reaches_the_cells_of_a_sheet)
{
    Editing *editing = editing_open(write_game(
        "choice,id,text,speaker,if\nhi,a,hi ann,\"bob, ann\", m.cheer > 0 \nhi,b,B,,\n"));
    editing_do(editing, (Change){CHANGE_RENAME, AT(CHARACTER, "ann"), .text = "anya"});
    editing_do(editing, (Change){CHANGE_RENAME, AT(TRAIT, "m.cheer"), .text = "joy"});
    editing_do(editing, (Change){CHANGE_RENAME, AT(CHOICE, "hi"), .text = "hello"});
    ck_assert_str_eq(
        editing_saved(editing, "barks.csv"),
        "choice,id,text,speaker,if\nhello,a,hi ann,\"bob, anya\", m.joy > 0 \nhello,b,B,,\n");
    ck_assert_ptr_nonnull(strstr(editing_saved(editing, "game.xml"), "on='hello hello.a'"));
    blob_of(editing->compilation);
    ck_assert_ptr_nonnull(
        editing_try(editing, (Change){CHANGE_DELETE, .at = AT(OPTION, "hello.a")}));
}
