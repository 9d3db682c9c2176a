/* Tests the values that a compilation leaves in the model, and the ways to query it afterwards. */
#include "compiler/expr/expression.h"
#include "compiler/model/builder.h"
#include "compiler/model/origin.h"
#include "tests/support/content.h"

static const Project *project_of(const char *body)
{
    const Compilation *compilation = try_body(body);
    blob_of(compilation);
    return compilation->project;
}

static const void *find(const Registry *registry, const char *id)
{
    const void *found = g_hash_table_lookup(registry->by_id, id);
    ck_assert_ptr_nonnull(found);
    return found;
}

TEST(a_scenario_has_its_own_settings_then_those_it_inherits_then_the_defaults)
{
    const Project *project =
        project_of("<scenario id='a' abstract='true' length='2m' sight='5' ties='3'/>"
                   "<scenario id='b' like='a' sight='7'/>");
    const Scenario *scenario = find(&project->scenarios, "b");
    ck_assert(scenario->settings.length == 120 * MIEN_SECOND);
    ck_assert_double_eq(scenario->settings.sight, 7);
    ck_assert_uint_eq(scenario->settings.ties, 3);
    ck_assert_uint_eq(scenario->settings.memories, 0);
}

TEST(a_facing_of_zero_is_not_the_same_as_none)
{
    const Project *project =
        project_of("<character id='a'/><character id='b'/><scenario id='s'>"
                   "<spawn who='a' x='1' facing='0'/><spawn who='b' x='2'/></scenario>");
    const Scenario *scenario = find(&project->scenarios, "s");
    const Spawn *facing_east = scenario->spawns->pdata[0];
    const Spawn *facing_anywhere = scenario->spawns->pdata[1];
    ck_assert_double_eq(*facing_east->facing, 0);
    ck_assert_ptr_null(facing_anywhere->facing);
}

TEST(the_input_of_each_kind_of_consideration_can_be_found_from_its_node)
{
    const Project *project =
        project_of("<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/></model>"
                   "<choice id='pick'><option id='one'><consider input='m.a'/></option></choice>"
                   "<action id='chat' target='character'><consider input='m.b'/>"
                   "<accept><consider input='m.c'/></accept></action>");
    const Node *choice = ((const Named *)find(&project->choices, "pick"))->node;
    const Node *action = ((const Named *)find(&project->actions, "chat"))->node;
    const Node *nodes[] = {choice->first_child->first_child, action->first_child,
                           action->first_child->next->first_child};
    const char *const traits[] = {"m.a", "m.b", "m.c"};
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++) {
        ck_assert_str_eq(consideration_input(project, nodes[i])->reads[0]->named.id, traits[i]);
    }
}

TEST(a_trial_sees_the_definitions_and_leaves_the_project_unchanged)
{
    const Project *project = project_of("<model id='m'><trait id='a'/></model>");
    uint32_t expression_count = project->expression_count;
    Node node = {.source = project_place(project).source};
    Attribute good = {&node, "m.a + 1", .field = FIELD_INPUT};
    Attribute bad = {&node, "m.b", .field = FIELD_INPUT};

    g_auto(Builder) trial;
    builder_init_trial(&trial, project);
    const Expression *expression = expression_compile(&trial, &good, (Context){0});
    ck_assert_ptr_eq(expression->reads[0], find(&project->traits, "m.a"));
    ck_assert_ptr_null(expression_compile(&trial, &bad, (Context){0}));
    ck_assert_uint_eq(trial.diagnostics->errors, 1);
    ck_assert_uint_eq(project->diagnostics->list->len, 0);
    ck_assert_uint_eq(project->expression_count, expression_count);
}

TEST(a_compilation_keeps_no_pointer_into_its_options)
{
    char library[] = "shelf";
    char id[] = "nap";
    char *without[] = {id, NULL};
    const char *text = wrapped("<action id='nap'/>");
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(Compilation) compilation =
        compile_bytes("main.xml", bytes, &(CompileOptions){library, .without = without});
    library[0] = id[0] = '?';
    ck_assert_str_eq(compilation->project->library, "shelf");
    ck_assert_str_eq(compilation->without[0], "nap");
}

static void count_call(void *calls)
{
    ++*(int *)calls;
}

TEST(a_pool_destroys_what_it_owns_when_it_is_freed)
{
    int calls = 0;
    Pool *pool = pool_new();
    ck_assert_ptr_eq(pool_own(pool, &calls, count_call), &calls);
    ck_assert_int_eq(calls, 0);
    pool_free(pool);
    ck_assert_int_eq(calls, 1);
}
