/* Tests score(choice.option) in expressions. */
#include "tests/support/edit.h"
#include "tests/support/program.h"

static const char *with_choices(const char *rest)
{
    return format("<model id='me'><trait id='nerve' start='0.5'/><trait id='out'/>"
                  "<choice id='mood'><option id='calm' weight='0.3'/></choice></model>"
                  "<choice id='greeting' target='character'><option id='cheer' weight='0.8'>"
                  "<require that='target.me.nerve above 0 and me.nerve above 0'/>"
                  "<consider input='me.nerve' curve='power'/>"
                  "<consider input='target.me.nerve' low='0.5'/></option></choice>%s",
                  rest);
}

TEST(a_score_is_the_product_or_zero_if_ruled_out)
{
    write_file(
        "game.xml",
        wrapped(with_choices(
            "<character id='ann'/><character id='bob'/><event id='meet'/>"
            "<rule on='meet' as='actor'><effect assign='score(Greeting.cheer)' to='me.out'/></rule>"
            "<scenario id='s' length='9'><spawn who='ann'/><spawn who='bob'/>"
            "<at time='1' every='5'><emit event='meet' actor='ann' target='bob'/></at>"
            "<at time='4'><effect assign='0' to='bob.me.nerve'/></at>"
            "<expect that='abs(ann.me.out - 0.8 * 0.25 * 0.75) below 0.00001' until='3'/>"
            "<expect that='ann.me.out == 0'/>"
            "<expect that='score(me.mood.calm) == 0.3' each='self is character'/></scenario>")));
    assert_contains(shell_ok("mien test game.xml --seeds 1"), "3 expectations");
}

static const struct {
    const char *body;
    const char *code;
    const char *message;
} mistakes[] = {
    {"<action id='a'><consider input='score(me.mood.clam)'/></action>", "unknown-name",
     "did you mean 'me.mood.calm'"},
    {"<action id='a'><consider input='score(greeting.cheer)'/></action>", "no-target", "no target"},
    {"<action id='a'><consider input='score(1)'/></action>", "syntax", "a choice's option"},
    {"<model id='m'><trait id='t' formula='score(me.mood.calm)'/></model>", "misplaced",
     "cannot read a score"},
    {"<choice id='c'><option id='o'><consider input='score(c.o)'/></option></choice>", "misplaced",
     "cannot read a score"},
};

TEST_EACH(a_misused_score_is_reported, G_N_ELEMENTS(mistakes))
{
    only_problem(try_body(with_choices(mistakes[_i].body)), mistakes[_i].code,
                 mistakes[_i].message);
}

TEST(renaming_a_model_reaches_a_score)
{
    write_file("game.xml", wrapped(with_choices(
                               "<action id='a'><consider input='score(me.mood.calm)'/></action>")));
    Editing *editing = editing_open("game.xml");
    editing_do(editing, (Change){CHANGE_RENAME, AT(MODEL, "me"), .text = "mind"});
    blob_of(editing->compilation);
    assert_contains(editing_saved(editing, "game.xml"), "score(mind.mood.calm)");
}
