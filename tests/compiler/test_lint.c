/* Tests the warnings about content that cannot work, and that sound content gets none. */
#include "tests/support/content.h"

#define WORLD                                                                                      \
    "<model id='me'><trait id='mood'/><trait id='grit' min='0'/>"                                  \
    "<trait id='coins' min='0' max='5'/><trait id='half' formula='grit / 2'/>"                     \
    "<trait id='slowness' formula='1 / grit'/></model>"                                            \
    "<model id='pot' scope='thing'><trait id='soup' min='0'/></model>"                             \
    "<character id='ida'/><thing id='cauldron'><offer action='stir'/></thing>"                     \
    "<action id='stir' target='thing' weight='0'/><event id='bang'/>"
#define AT_POT(children)                                                                           \
    "<thing id='pan'><offer action='a'/></thing><action id='a' target='thing'>" children "</"      \
    "action>"
#define PANIC "<action id='panic'><consider input='me.mood'/></action>"
#define NEEDS(condition) "<action id='a'><require that='" condition "'/></action>"
#define FADES(time) "<model id='m'><trait id='t' half-life='" time "'/></model>"

static const struct {
    const char *code;
    const char *says;
    const char *content;
} mistakes[] = {
    {"wrong-sort", "did you mean target.pot.soup?", AT_POT("<require that='pot.soup above 0'/>")},
    {"wrong-sort", "self is a character", AT_POT("<effect add='-1' to='pot.soup'/>")},
    {"wrong-sort", "did you mean self.me.mood?", AT_POT("<consider input='target.me.mood'/>")},
    {"wrong-sort", "self is a character", "<action id='a' duration='pot.soup'/>"},
    {"wrong-sort", "self is a character", NEEDS("any(ties, pot.soup above 0)")},
    {"wrong-sort", "ida is a character", NEEDS("ida.pot.soup above 0")},
    {"wrong-sort", "cauldron is a thing", NEEDS("cauldron.me.mood above 0")},
    {"wrong-sort", "self is a thing", "<rule for='thing' when='me.mood above 0'/>"},
    {"wrong-sort", "target is a thing", "<rule on='stir' if='target.me.mood above 0'/>"},
    {"wrong-sort", "actor is a character",
     "<rule on='bang' as='actor'><effect assign='0' to='actor.pot.soup'/></rule>"},
    {"wrong-sort", "self is a character", "<model id='m'><trait id='t' rate='pot.soup'/></model>"},
    {"wrong-sort", "self is a character",
     "<choice id='c' target='thing'><option id='o'><consider input='pot.soup'/></option></choice>"},
    {"wrong-sort", "guest is a character",
     "<scenario id='s'><spawn who='ida' id='guest'/>"
     "<at time='1'><effect add='1' to='guest.pot.soup'/></at></scenario>"},

    {"reserved-id", "this character", "<character id='Actor'/>"},
    {"reserved-id", "this thing", "<thing id='target'/>"},
    {"reserved-id", "this thing", "<thing id='world'/>"},
    {"reserved-id", "this archetype", "<archetype id='character'/>"},
    {"reserved-id", "this tag", "<thing id='dummy' tags='straw target'/>"},
    {"reserved-id", "this spawn", "<scenario id='s'><spawn who='ida' id='it'/></scenario>"},

    {"uninterruptible", "not even 'panic'", PANIC "<action id='nap' duration='20min'/>"},
    {"uninterruptible", "'nap'", PANIC "<action id='nap' weight='1' duration='90 * random()'/>"},
    {"uninterruptible", "'nap'",
     PANIC "<action id='nap' duration='30'><consider input='1 + me.grit'/></action>"},
    {"uninterruptible", "'nap'",
     PANIC "<action id='nap' duration='30'><require that='me.grit above 0.5'/>"
           "<consider input='me.grit' to='0.5'/></action>"},
    {"uninterruptible", "not even 'g'",
     "<action id='nap' duration='1h'/><goal id='g' wants='me.coins above 3'/>"
     "<action id='beg' weight='0'><effect add='1' to='me.coins'/></action>"},
    {"uninterruptible", "routine 'r'", PANIC "<routine id='r'><step action='stir'/></routine>"},
    {"uninterruptible", "goal 'g'",
     PANIC "<goal id='g' wants='me.coins above 3'/>"
           "<action id='dig' weight='0' duration='1h'><effect add='1' to='me.coins'/></action>"},

    {"zero-divisor", "at rest at once", FADES("20 / me.grit")},
    {"zero-divisor", "half-life", FADES("5 + 20 / (1 + me.mood)")},
    {"zero-divisor", "half-life", FADES("20 * pow(me.grit, -1)")},
    {"zero-divisor", "half-life", FADES("if(me.grit above 0.5, 9, 20 / me.grit)")},
    {"zero-divisor", "half-life", FADES("20 / count(ties)")},
    {"zero-divisor", "in the formula '1 / grit'", FADES("20 * me.slowness")},
    {"zero-divisor", "stand still", "<model id='m'><trait id='t' rate='1 / me.half'/></model>"},
    {"zero-divisor", "no time", "<action id='a' duration='9 / me.grit'/>"},
    {"zero-divisor", "free", "<action id='a' cost='9 / me.grit'/>"},

    {"ruled-out", "never above 0", FADES("-20 * me.grit")},
    {"ruled-out", "me.coins runs from 0 to 5", NEEDS("me.mood above 0 and me.coins at least 6")},
    {"ruled-out", "me.half runs from 0 to 0.5", NEEDS("me.half above 0.5")},
    {"ruled-out", "contradict", NEEDS("me.mood above 0.5 and me.mood at most 0.5")},
    {"ruled-out", "contradict", NEEDS("busy(ida) and not busy(ida)")},
    {"ruled-out", "always gives 0", "<action id='a'><consider input='-me.grit'/></action>"},
    {"ruled-out", "option 'c.o'",
     "<choice id='c'><option id='o'><consider input='me.grit' from='1' to='9'/></option></choice>"},
    {"ruled-out", "never runs", "<rule when='me.grit below 0 or me.mood above 50'/>"},
    {"ruled-out", "never applies",
     "<rule on='bang'><effect add='1' to='me.coins' if='me.mood == 2'/></rule>"},
    {"ruled-out", "never pursued",
     "<goal id='g' wants='me.grit at least 0'/><action id='a'><effect add='1' "
     "to='me.grit'/></action>"},
    {"unreachable-goal", "can never be met",
     "<goal id='g' wants='me.coins + me.grit above 6'/>"
     "<action id='a'><effect add='1' to='me.coins'/></action>"},
};

TEST_EACH(content_that_cannot_work_compiles_with_a_warning, G_N_ELEMENTS(mistakes))
{
    const Compilation *compilation = try_body(format(WORLD "%s", mistakes[_i].content));
    only_problem(compilation, mistakes[_i].code, mistakes[_i].says);
    ck_assert_ptr_nonnull(compilation->blob);
}

static const char *const sound[] = {
    AT_POT("<require that='target.pot.soup above me.mood'/><effect add='1' to='target.pot.soup'/>"),
    AT_POT("<consider input='target.me.grit'/>") "<thing id='golem'><set trait='me.grit' "
                                                 "value='1'/></thing>",
    NEEDS("any(perceived, it.pot.soup above 0 or it.me.mood above 0)"),
    "<rule on='stir bang' if='target.me.mood above 0'/>",
    "<choice id='c'><option id='o'><consider input='pot.soup'/></option></choice>",
    "<character id='sourcerer' tags='world'/>",

    "<action id='nap' duration='1h'/>",
    PANIC "<action id='nap' duration='3'/>",
    PANIC "<action id='nap' duration='1h' weight='0.9'/>",
    PANIC "<action id='nap' duration='1h' commitment='1'/>",
    PANIC "<action id='nap' duration='1h'><consider input='me.grit' low='0.5'/></action>",
    PANIC "<action id='nap' duration='1h'><require that='me.mood below 0.1' throughout='true'/>"
          "</action>",

    FADES("20 / (2 + me.mood)"),
    FADES("20 / max(me.grit, 0.1)"),
    FADES("if(me.grit above 0, 20 / (2 * me.grit * me.grit), 1h)"),
    FADES("if(me.mood == 0 or me.grit == 0, 1h, 20 / abs(me.mood) / me.grit)"),
    FADES("if(abs(me.mood) below 0.1, 1h, 30 + 2 / me.mood)"),
    FADES("if(count(ties) above 0, 20 / count(ties), 1h)"),
    FADES("if(me.grit above 0, me.slowness, 1h)"),
    FADES("if(me.mood above 0, 0, 20)"),
    "<action id='a' duration='9 / me.grit'><require that='me.grit above 0.1'/></action>",

    NEEDS("me.coins at least 5 and me.half at least 0.5"),
    NEEDS("me.mood above 0.5 and ida.me.mood below 0"),
    NEEDS("random() above 0.5 and random() below 0.5"),
    NEEDS("me.mood above 0.5 or me.mood below 0"),
    NEEDS("sum(ties, it.me.grit) above 30"),
    NEEDS("false"),
    "<override trait='me.half'><influence from='coins'/></override>" NEEDS("me.half above 2"),
    "<action id='a'><consider input='-me.grit' low='0.1'/></action>",
};

TEST_EACH(sound_content_gets_no_warning, G_N_ELEMENTS(sound))
{
    ck_assert_str_eq(problems_of(try_body(format(WORLD "%s", sound[_i]))), "");
}

TEST(a_row_of_a_cast_may_have_a_reserved_id)
{
    write_file("cast.csv", "id,name\nodo,Odo\nself,Will\n");
    only_problem(try_body("<cast href='cast.csv'/>"), "reserved-id", "'self'");
}

TEST(what_an_include_leaves_out_gets_no_warning)
{
    write_file("more.xml", wrapped(WORLD NEEDS("me.coins above 9") FADES("1 / me.grit")));
    ck_assert_str_eq(problems_of(try_body("<include href='more.xml' only='me.mood'/>")), "");
}

static GDir *open_folder(const char *path)
{
    return scratch_keep(g_dir_open(path, 0, NULL), (GDestroyNotify)g_dir_close);
}

/* Each is compiled as a project of its own, since the library is spared when it is included. */
TEST(the_library_gets_no_warning)
{
    GDir *folder = open_folder(LIBRARY_FOLDER);
    uint32_t count = 0;
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        ck_assert_str_eq(problems_of(try_file(format(LIBRARY_FOLDER "/%s", name))), "");
        count++;
    }
    ck_assert_uint_gt(count, 10);
}

TEST(the_examples_get_no_warning)
{
    GDir *folder = open_folder(EXAMPLES_FOLDER);
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        const char *root = strcmp(name, "starter") == 0 ? "game" : name;
        ck_assert_str_eq(problems_of(try_file(format(EXAMPLES_FOLDER "/%s/%s.xml", name, root))),
                         "");
    }
}
