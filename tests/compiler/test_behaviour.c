/* Tests errors in behaviour, its limits, the order of definitions, and including part of a file. */
#include "analysis/export/header.h"
#include "tests/support/content.h"

#define BASE                                                                                       \
    "<model id='m'><trait id='a'/><trait id='f' formula='a'/></model>"                             \
    "<model id='bond' scope='tie'><trait id='liking'/></model>"                                    \
    "<model id='sky' scope='world'><trait id='rain'/></model><role id='boss' inverse='clerk'/>"    \
    "<role id='clerk'/><event id='theft' tags='crime' memory='1h'/><archetype id='host'/>"         \
    "<character id='tom'/><action id='nap'/>\n"

#define ON_THEFT(effect) "<rule on='theft'>" effect "</rule>"
#define REQUIRING(that) "<action id='x'><require that='" that "'/></action>"

/* Each is one line, with ^ before the character that the problem must point at. */
static const char *const mistakes[][3] = {
    {REQUIRING("^bond.liking above 0"), "wrong-scope", "tie(self, target).bond.liking"},
    {REQUIRING("^world.m.a above 0"), "wrong-scope", "trait of characters"},
    {REQUIRING("tie(self, tom).^m.a above 0"), "wrong-scope", "self.m.a"},
    {"<model id='n'><trait id='t'><link to='^sky.rain'/></trait></model>", "bad-link", "scope"},
    {"<character id='c'><set trait='^bond.liking' value='0'/></character>", "wrong-scope", "<tie>"},
    {"<character id='c'><tie to='tom'><set trait='^m.a' value='0'/></tie></character>",
     "wrong-scope", "m.a"},
    {REQUIRING("^target.m.a above 0"), "no-target", "target=\"character\""},
    {REQUIRING("^actor is tom"), "no-target", "no actor"},
    {REQUIRING("^event.amount above 0"), "no-target", "no event"},
    {REQUIRING("^it is tom"), "no-target", "each="},
    {REQUIRING("any(ties, ^it.actor is tom)"), "no-target", "any(memories"},
    {REQUIRING("any(memories, ^it.m.a above 0)"), "type", "it.actor"},
    {REQUIRING("^m.a is tom"), "type", "is a trait"},
    {REQUIRING("^tom above 0"), "type", "tom.model.trait"},
    {REQUIRING("sees(self, ^host)"), "type", "not one character"},
    {REQUIRING("any(^friends, true)"), "syntax", "ties, memories or perceived"},
    {REQUIRING("tie(self, tom) ^above 0"), "syntax", "a role"},
    {REQUIRING("sees(self, ^tmo)"), "unknown-name", "'tom'"},
    {REQUIRING("self is ^hots"), "unknown-name", "'host'"},
    {REQUIRING("doing(self, ^npa)"), "unknown-name", "'nap'"},
    {REQUIRING("tie(self, tom) is ^bos"), "unknown-name", "'boss'"},
    {"<rule on='^crmie'/>", "unknown-name", "'crime'"},
    {"<model id='n'><trait id='t' ^fact='true'/></model>", "misplaced", "has no formula"},
    {"^<rule/>", "missing", "either 'on' or 'when'"},
    {"^<rule on='theft' when='true'/>", "missing", "either 'on' or 'when'"},
    {"<rule when='true' ^as='actor'/>", "misplaced", "no event"},
    {"<rule on='theft' as='^witnes'/>", "bad-value", "witness"},
    {ON_THEFT("^<effect to='m.a'/>"), "missing", "'add' or 'assign'"},
    {ON_THEFT("<effect add='1' to='^m.a + 1'/>"), "type", "one trait"},
    {ON_THEFT("<effect add='1' to='^m.f'/>"), "read-only", "m.f"},
    {ON_THEFT("<effect add='1' to='m.a' ^at='start'/>"), "misplaced", "in an action"},
    {ON_THEFT("<emit event='^thfet'/>"), "unknown-name", "'theft'"},
    {ON_THEFT("<forget about='^crmie'/>"), "unknown-name", "'crime'"},
    {"<action id='x'><effect add='1' to='m.a' ^both='true'/></action>", "misplaced", "a target"},
    {"<action id='x'>^<tell/></action>", "missing", "'to'"},
    {"<action id='x'>^<grant role='boss'/></action>", "missing", "'of'"},
    {"<action id='x'>^<accept/></action>", "misplaced", "only a character"},
    {"<action id='x' target='character'><accept/>^<accept/></action>", "duplicate", "merge"},
    {"<action id='x' ^reach='1'/>", "misplaced", "without a target"},
    {"<action id='x' target='character' ^range='9'/>", "misplaced", "nearby"},
    {"<action id='x' target='^charcter' reach='1'/>", "bad-value", "'character'"},
    {"<action id='x' role='^bos'><require that='target is tom'/></action>", "unknown-name", "boss"},
    {"<action id='x' duration='^-1'/>", "out-of-range", "0 or more"},
    {"<action id='^theft'/>", "duplicate", "theft"},
    {"<action id='^x' target='thing'/>", "no-effect", "<offer"},
    {"<event id='e' ^supersedes='true'/>", "no-effect", "memory="},
    {REQUIRING("any(memories, it is ^nap)"), "no-effect", "memory="},
    {ON_THEFT("<tell about='^nap'/>"), "no-effect", "not remembered"},
    {"<event id='e' story='{actor} &amp; {} ^{Target}'/>", "no-effect", "lower case"},
    {"<action id='x' story='{actor} waves to ^{target}'/>", "no-effect", "no target here"},
    {"<scenario id='s'><spawn who='tom'/><at story='^{actor} wakes'/></scenario>", "no-effect",
     "'each'"},
    {"<event id='e' memory='^3 minutes'/>", "bad-number", "such as 90 or 1.5min"},
    {REQUIRING("^ekman.anger above 0"), "unknown-name", "<include href=\"library:ekman\"/>"},
    {"<event id='e' tags='^a-b'/>", "bad-id", "a-b"},
    {"<thing id='t'><offer action='^nap'/></thing>", "bad-value", "target=\"thing\""},
    {"<role id='r' inverse='^clerk'/>", "duplicate", "'boss'"},
    {"<character id='c'><tie to='^host'/></character>", "bad-value", "an archetype"},
    {"<character id='c'><tie to='^c'/></character>", "bad-value", "its own owner"},
    {"<character id='c'><tie to='tom' as='^bos'/></character>", "unknown-name", "'boss'"},
    {"<goal id='g' wants='^m.a above 0'/>", "unreachable-goal", "'g'"},
    {"<goal id='g' wants='m.a above 0'/><action id='x'><effect add='1' to='^m.b'/></action>",
     "unknown-name", "m.b"},
    {"<choice id='c'><option id='o'><require that='true' ^throughout='true'/></option></choice>",
     "misplaced", "throughout"},
    {"^<routine id='r'/>", "missing", "no steps"},
    {"<routine id='r'><step action='^npa'/></routine>", "unknown-name", "'nap'"},
    {"<routine id='r'><step action='nap' ^target='tom'/></routine>", "misplaced", "no target"},
    {"<action id='x' target='thing'/><thing id='t'><offer action='^y'/></thing>", "unknown-name",
     "'y'"},
    {"^<evnet id='e'/><rule on='e'><emit event='e'/></rule>", "unknown-element", "'event'"},
};

TEST_EACH(one_mistake_gives_one_problem_at_its_place, G_N_ELEMENTS(mistakes))
{
    const char *line = mistakes[_i][0];
    int before = (int)strcspn(line, "^");
    const Compilation *compilation =
        try_body(format(BASE "%.*s%s", before, line, line + before + 1));
    Position position = only_problem(compilation, mistakes[_i][1], mistakes[_i][2])->position;
    ck_assert_msg(position.line == 3 && position.column == (uint32_t)before + 1, "%s",
                  problems_of(compilation));
}

#define APPRAISAL "<include href='library:appraisal'/>"

TEST(a_typo_in_a_tag_that_the_library_listens_for_is_caught)
{
    only_problem(try_body(APPRAISAL "<event id='e' tags='harm blameworhty'/>"), "no-effect",
                 "did you mean 'blameworthy'");
    compile_body(APPRAISAL "<event id='e' tags='farm blameless benefits'/><rule on='benefits'/>");
}

TEST(one_remembered_event_is_enough_for_a_tag)
{
    compile_body("<event id='a' tags='news'/><event id='b' tags='news' memory='1h'/>"
                 "<event id='c' tags='news'/>" REQUIRING("any(memories, it is news)"));
}

TEST(a_clash_with_the_library_is_reported_in_the_user_s_file)
{
    const Diagnostic *problem = only_problem(try_body(APPRAISAL "<rule id='bad_deed' on='harm'/>"),
                                             "duplicate", "in use, at library:appraisal:");
    ck_assert_str_eq(problem->path, "main.xml");
}

/* ---- Limits --------------------------------------------------------------------------------- */

/* Repeats `text`, with each # replaced by the number of the copy. */
static const char *repeated(const char *text, int count)
{
    g_auto(GStrv) parts = g_strsplit(text, "#", -1);
    GString *all = scratch_string("");
    for (int i = 0; i < count; i++) {
        g_autofree char *number = g_strdup_printf("%d", i);
        g_autofree char *one = g_strjoinv(number, parts);
        g_string_append(all, one);
    }
    return all->str;
}

static const char *with_roles(int count)
{
    return repeated("<role id='r#'/>", count);
}

static const char *with_events(int count)
{
    return repeated("<event id='e#'/>\n", count);
}

static const char *with_steps(int count)
{
    return format("<action id='a'/><routine id='r'>%s</routine>",
                  repeated("<step action='a'/>", count));
}

static const char *with_ties(int count)
{
    return format("<character id='tom'>%s</character>%s", repeated("<tie to='c#'/>", count),
                  repeated("<character id='c#'/>", count));
}

static const char *with_nesting(int count)
{
    GString *xml = scratch_string("<character id='tom'/><model id='m'><trait id='f0'/>");
    for (int i = 1; i <= count; i++) {
        g_string_append_printf(xml, "<trait id='f%d' formula='tom.m.f%d'/>", i, i - 1);
    }
    return g_string_append(xml, "</model>")->str;
}

static const struct {
    const char *(*body)(int count);
    int limit;
    const char *unit;
} limits[] = {
    {with_roles, 64, "roles"},  {with_events, 65000, "events"}, {with_steps, 255, "steps"},
    {with_ties, 10000, "ties"}, {with_nesting, 8, "levels"},
};

TEST_EACH(a_limit_can_be_reached_and_not_passed, G_N_ELEMENTS(limits))
{
    actor_from(compile_body(limits[_i].body(limits[_i].limit)), NULL);
    only_problem(try_body(limits[_i].body(limits[_i].limit + 1)), "limit", limits[_i].unit);
}

/* ---- Order and outputs ---------------------------------------------------------------------- */

/* The cast is listed in the order in which it is written. */
static bool is_of_cast(const char *definition)
{
    return g_regex_match_simple("^  <(character|archetype|thing) ", definition, 0, 0);
}

TEST_EACH(the_order_of_definitions_does_not_change_the_blob, 5)
{
    const char *text = read_file(EVERYTHING, NULL);
    const char *first = strstr(text, "  <model");
    const char *body = format("%.*s%s", (int)(strstr(text, "</mien>") - first), first,
                              "  <rule on='jeer' if='random() below 0.5'/>\n"
                              "  <rule on='wrong jeer' if='random() below 0.5'/>\n");
    g_auto(GStrv) parts = g_regex_split_simple("\n(?=  <[a-z])", body, 0, 0);
    GRand *random = scratch_random(_i);
    int count = (int)g_strv_length(parts);
    ck_assert_int_gt(count, 25);
    for (int i = count - 1; i > 0; i--) {
        int other = g_rand_int_range(random, 0, i + 1);
        if (is_of_cast(parts[i]) || is_of_cast(parts[other])) {
            continue;
        }
        char *part = parts[i];
        parts[i] = parts[other];
        parts[other] = part;
    }
    g_autofree char *shuffled = g_strjoinv("\n", parts);
    assert_same_blob(try_body(shuffled), try_body(body));
}

TEST(the_header_names_every_sort_of_behaviour)
{
    g_autofree char *header = header_text(blob_of(try_file(EVERYTHING)), "game.h");
    const char *const names[][2] = {
        {"ACTION_CHAT", "chat"},   {"EVENT_CHAT", "chat"},       {"EVENT_INSULT", "insult"},
        {"GOAL_BE_FED", "be_fed"}, {"ROUTINE_DAY", "day"},       {"RULE_BLAME", "blame"},
        {"ROLE_CHIEF", "chief"},   {"CHARACTER_BOOTH", "booth"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *pattern = format("#define GAME_%s +UINT64_C\\(0x%016" G_GINT64_MODIFIER "x\\)",
                                     names[i][0], mien_id_of(names[i][1]));
        ck_assert_msg(g_regex_match_simple(pattern, header, 0, 0), "no %s", pattern);
    }
}

/* ---- Parts of files ------------------------------------------------------------------------- */

static const char *const SHELF =
    "<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/><trait id='spare'/></model>"
    "<role id='boss' inverse='clerk'/><role id='clerk'/><role id='foe'/>"
    "<event id='bang' amount='m.c'/><event id='theft' memory='1h'/><event id='feast' memory='1h'/>"
    "<action id='order' role='boss' duration='1 + m.a'><emit event='bang'/></action>"
    "<action id='sit' target='thing'><effect add='1' to='m.b'/></action>"
    "<thing id='seat'><offer action='sit'/></thing>"
    "<routine id='day'><step action='order'/></routine>"
    "<rule id='brood' when='m.a above 0'><grant role='foe' of='self'/></rule>"
    "<rule id='envy' on='theft' if='any(memories, it is feast) and seat.m.a above 0'/>"
    "<character id='tom'><tie to='jack' as='boss'/></character><character id='jack'/>";

static const mien_blob *part_of_shelf(const char *only)
{
    write_file("shelf.xml", wrapped(SHELF));
    return compile_body(format("<include href='shelf.xml' only='%s'/>", only));
}

static const char *contents_of(const mien_blob *blob)
{
    GString *all = scratch_string("");
    for (mien_kind kind = MIEN_KIND_TRAIT; kind <= MIEN_KIND_ROLE; kind++) {
        g_autoptr(GArray) infos = catalog_list(blob, kind);
        for (guint i = 0; i < infos->len; i++) {
            g_string_append_printf(all, "%s ", catalog_at(infos, i)->text);
        }
    }
    return g_strchomp(all->str);
}

static const char *const parts[][2] = {
    {"day", "m.a m.c order bang order day boss clerk"},
    {"seat", "m.b seat sit sit"},
    {"brood", "m.a brood foe"},
    {"theft", "theft"},
    {"envy", "m.a m.b seat sit feast sit theft envy"},
};

TEST_EACH(only_takes_what_behaviour_needs_and_no_more, G_N_ELEMENTS(parts))
{
    ck_assert_str_eq(contents_of(part_of_shelf(parts[_i][0])), parts[_i][1]);
}

TEST(a_role_taken_from_part_of_a_file_has_its_inverse)
{
    Actor tom = actor_from(part_of_shelf("tom jack"), "tom");
    mien_entity jack = actor_beside(tom, "jack").entity;
    uint32_t held = 0;
    assert_ok(mien_role_get(tom.world, jack, tom.entity, mien_id_of("clerk"), &held));
    ck_assert_uint_eq(held, 1);
}
