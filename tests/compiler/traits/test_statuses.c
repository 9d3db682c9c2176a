/* What the compiler makes of statuses, and what it refuses. */
#include "tests/support/content.h"

static const char *const MODELS = "<model id='me'><trait id='cheer'/><trait id='food'/></model>"
                                  "<model id='bond' scope='tie'><trait id='liking'/></model>"
                                  "<model id='sky' scope='world'><trait id='sun'/></model>"
                                  "<status id='wet'/><status id='owed' scope='tie'/>"
                                  "<status id='lonely' while='not any(ties)'/><event id='rain'/>";

static const struct {
    const char *rest;
    const char *code;
    const char *part;
} faults[] = {
    {"<status id='wet'/>", "duplicate", "'wet'"},
    {"<status id='s' while='true' lasts='1h'/>", "misplaced", "cannot have 'lasts'"},
    {"<status id='s' lasts='0'/>", "no-effect", "lasts no time"},
    {"<status id='s' stacks='0'/>", "out-of-range", "stacks"},
    {"<status id='s'><modify trait='me.cheer'/></status>", "missing", "by"},
    {"<status id='s'><modify trait='me.cher' by='1'/></status>", "unknown-name", "me.cheer"},
    {"<status id='s'><modify trait='sky.sun' by='1'/></status>", "wrong-scope", "cannot modify"},
    {"<status id='s' scope='tie'><modify trait='me.food' by='1'/></status>", "wrong-scope",
     "cannot modify"},
    {"<status id='s'><modify trait='me.food' by='me.food'/></status>", "cycle", "'strength'"},
    {"<status id='s' while='me.food above 0'><modify trait='me.food' by='1'/></status>", "cycle",
     "what it modifies"},
    {"<status id='s' while='has(self, t)'/><status id='t' while='has(self, s)'/>", "cycle",
     "comes back to itself"},
    {"<rule on='rain'><apply status='wett'/></rule>", "unknown-name", "'wet'"},
    {"<rule on='rain'><apply status='lonely'/></rule>", "read-only", "cannot be applied"},
    {"<rule on='rain'><apply status='owed' to='actor'/></rule>", "wrong-scope", "both ends"},
    {"<rule on='rain'><remove status='wet' from='tie(self, actor)'/></rule>", "wrong-scope",
     "status of characters"},
    {"<rule when='true'><apply status='owed'/></rule>", "missing", "'to'"},
    {"<rule on='rain' if='has(self, owed)'/>", "wrong-scope", "status of ties"},
    {"<rule on='rain' if='has(self)'/>", "syntax", ","},
    {"<rule on='rain' if='has(actor, lonely)'/>", "misplaced", "only self"},
};

TEST_EACH(faults_are_reported, G_N_ELEMENTS(faults))
{
    only_problem(try_body(format("%s%s", MODELS, faults[_i].rest)), faults[_i].code,
                 faults[_i].part);
}

TEST(conditions_that_double_at_each_step_meet_a_limit)
{
    GString *body = scratch_string("<status id='s0' while='now() above 1'/>");
    for (int i = 1; i < 40; i++) {
        g_string_append_printf(body, "<status id='s%d' while='has(self, s%d) or has(self, s%d)'/>",
                               i, i - 1, i - 1);
    }
    only_problem(try_body(body->str), "limit", "conditions of its statuses");
}

TEST(the_order_of_statuses_changes_nothing)
{
    const char *one = "<status id='a'><modify trait='me.cheer' by='0.1'/></status>";
    const char *other = "<status id='b' while='me.food above 0'><modify trait='me.cheer' by='0.2'/>"
                        "</status>";
    assert_same_blob(try_body(format("%s%s%s", MODELS, one, other)),
                     try_body(format("%s%s%s", other, one, MODELS)));
}

TEST(an_include_takes_the_statuses_that_are_used_and_what_they_modify)
{
    write_file("all.xml", wrapped(format("%s<status id='fed' lasts='1 + sky.sun'>"
                                         "<modify trait='me.cheer' by='me.food'/></status>",
                                         MODELS)));
    const mien_blob *blob = compile_body("<include href='all.xml' only='rain'/>"
                                         "<rule on='rain'><apply status='fed'/></rule>");
    g_autoptr(GArray) statuses = catalog_list(blob, MIEN_KIND_STATUS);
    g_autoptr(GArray) traits = catalog_list(blob, MIEN_KIND_TRAIT);
    ck_assert(statuses->len == 1 && traits->len == 3);
}
