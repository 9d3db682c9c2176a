/* Tests errors in policies, and when their weights still fit them. */
#include "compiler/model/policy.h"
#include "tests/support/content.h"

#define WORLD                                                                                      \
    "<model id='me'><trait id='a'/><trait id='b'/></model><character id='ann'/>"                   \
    "<action id='sit'/><action id='hop'/><action id='wave' target='character'/>"                   \
    "<choice id='mood'><option id='up'/><option id='down'/></choice>"                              \
    "<scenario id='yard'><spawn who='ann'/></scenario>"

#define INPUTS "<input value='me.a'/><input name='twice b' value='2 * me.b' max='2'/>"
#define LAYER "<layer values='1 2  3 4  5 6'/>"
#define WEIGHTS "<weights policy='p' outputs='sit hop'>" INPUTS LAYER "</weights>"

static char *with_weights(const char *attributes, const char *children)
{
    return format(WORLD WEIGHTS "<policy id='p' %s>%s</policy>", attributes, children);
}

static const Policy *policy_in(const Compilation *compilation)
{
    blob_of(compilation);
    return compilation->project->policies.list->pdata[0];
}

static const char *const changes[][3] = {
    {"actions='sit hop' layers='0'", INPUTS "<input value='me.b'/>", "input 'me.b' is new"},
    {"actions='sit hop' layers='0'", "<input value='me.a'/>", "input 'twice b' is gone"},
    {"actions='sit hop' layers='0'", "<input value='me.a'/><input value='3 * me.b' max='2'/>",
     "'3 * me.b' is new, has moved or has changed"},
    {"actions='sit hop' layers='0'", "<input value='me.a'/><input value='2 * me.b'/>",
     "has another range"},
    {"actions='sit' layers='0'", INPUTS, "no longer scores 'hop'"},
    {"actions='sit hop wave' layers='0'", INPUTS, "now scores 'wave' too"},
    {"actions='sit hop'", INPUTS, "other layers or units"},
};

TEST_EACH(weights_that_no_longer_fit_say_why_and_how_to_train_again, G_N_ELEMENTS(changes))
{
    const Compilation *compilation = try_body(with_weights(changes[_i][0], changes[_i][1]));
    const Diagnostic *problem = only_problem(compilation, "stale-weights", changes[_i][2]);
    assert_contains(problem->hint, "train it again: mien train main.xml --policy p");
    ck_assert_ptr_null(compilation->blob);
}

TEST(weights_outlast_changes_of_name_spelling_order_and_reward)
{
    const Policy *policy = policy_in(try_body(
        with_weights("actions='hop SIT' layers='0' horizon='3'",
                     "<input name='A' value='ME.A' min='-1'/><input value='2.0*me.b' max='2'/>"
                     "<reward amount='1'/><train scenario='yard'/>")));
    const float hop_then_sit[3][2] = {{2, 1}, {4, 3}, {6, 5}};
    for (size_t row = 0; row < 3; row++) {
        const float *weights = policy->weights + row * MIEN_UNIT_BLOCK;
        ck_assert(weights[0] == hop_then_sit[row][0] && weights[1] == hop_then_sit[row][1]);
    }
}

TEST(stale_weights_do_not_stand_in_the_way_of_training)
{
    write_file("main.xml", wrapped(with_weights("actions='sit hop'", INPUTS)));
    g_autoptr(Compilation) own = compile_file("main.xml", &(CompileOptions){.training = "p"}, NULL);
    ck_assert_ptr_null(policy_in(own)->weights);
    g_autoptr(Compilation) other =
        compile_file("main.xml", &(CompileOptions){.training = "other"}, NULL);
    only_problem(other, "untrained", "no weights that fit it");
    ck_assert_ptr_nonnull(other->blob);
}

TEST(how_a_policy_is_trained_leaves_no_mark_on_the_blob)
{
    const char *plain = with_weights("actions='sit hop' layers='0'", INPUTS);
    const char *taught = with_weights("actions='sit hop' layers='0' steps='5'",
                                      INPUTS "<reward on='hop' amount='7 * ann.me.a'/>"
                                             "<train scenario='yard' until='now() above 3'/>");
    assert_same_blob(try_body(plain), try_body(taught));
}

TEST(a_policy_from_part_of_a_file_comes_with_what_it_scores)
{
    write_file("part.xml", wrapped(with_weights("actions='sit hop' layers='0'", INPUTS)));
    const Compilation *with = try_body("<include href='part.xml' only='hop'/>");
    ck_assert(policy_in(with)->named.taken);
    ck_assert(find_trait(with->project, NULL, "me.b")->named.taken);
    ck_assert(!policy_in(try_body("<include href='part.xml' only='wave'/>"))->named.taken);
}

#define TRAINED(rewards) INPUTS rewards "<train scenario='yard'/>"

static const char *const faults[][4] = {
    {"", INPUTS, "missing", "one of 'actions' or 'choice'"},
    {"actions='sit' choice='mood'", INPUTS, "misplaced", "only one of"},
    {"actions='sit hopp'", INPUTS, "unknown-name", "did you mean 'hop'"},
    {"actions='sit sit'", INPUTS, "duplicate", "already scored"},
    {"actions='sit'", "", "missing", "has no inputs"},
    {"actions='sit'", "<input value='target.me.a'/>", "no-target", ""},
    {"actions='sit'", "<input value='me.a' min='1'/>", "out-of-range", "'min' is not below"},
    {"actions='sit'", "<input value='score(mood.up)'/>", "misplaced", "cannot read a score"},
    {"actions='sit' low='1'", INPUTS, "out-of-range", "'low' is not below"},
    {"actions='sit' units='2.5'", INPUTS, "bad-number", "whole"},
    {"actions='sit'", INPUTS "<train scenario='yart'/>", "unknown-name", "did you mean 'yard'"},
    {"actions='sit'", TRAINED("<reward on='jump' amount='1'/>"), "unknown-name", "'jump'"},
    {"actions='sit'", TRAINED("<reward on='sit' when='end' amount='1'/>"), "misplaced", "'when'"},
    {"actions='sit'", TRAINED("<reward stage='done' amount='1'/>"), "misplaced", "'stage'"},
    {"actions='wave'", TRAINED("<reward when='end' amount='target.me.a'/>"), "no-target", ""},
    {"choice='mood'", TRAINED("<reward on='upp' amount='1'/>"), "unknown-name", "mean 'up'"},
    {"choice='mood'", TRAINED("<reward when='end' amount='1'/>"), "misplaced", "for actions"},
};

TEST_EACH(each_fault_in_a_policy_gives_one_error, G_N_ELEMENTS(faults))
{
    write_file("main.xml", wrapped(format(WORLD "<policy id='p' %s>%s</policy>", faults[_i][0],
                                          faults[_i][1])));
    g_autoptr(Compilation) made =
        compile_file("main.xml", &(CompileOptions){.training = "p"}, NULL);
    only_problem(made, faults[_i][2], faults[_i][3]);
}

TEST(damaged_or_repeated_weights_are_errors)
{
    const char *policy = "<policy id='p' actions='sit hop' layers='0'>" INPUTS "</policy>";
    only_problem(try_body(format(WORLD WEIGHTS WEIGHTS "%s", policy)), "duplicate", "has weights");
    only_problem(try_body(format(WORLD "<weights policy='p' outputs='sit hop'>" INPUTS
                                       "<layer values='1 2 nan 4 5 6'/></weights>%s",
                                 policy)),
                 "bad-number", "'nan' cannot be a weight");
}
