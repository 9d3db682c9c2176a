/* Checks a proposed link or expression against a compiled project, without changing the project. */
#include "compiler/edit/probe.h"

#include "compiler/expr/expression.h"
#include "compiler/model/builder.h"
#include "compiler/source/text.h"

static void reach(GHashTable *reader_of, GQueue *waiting, const Trait *input, const Trait *reader)
{
    if (input && !g_hash_table_contains(reader_of, input)) {
        g_hash_table_insert(reader_of, (void *)input, (void *)reader);
        g_queue_push_tail(waiting, (void *)input);
    }
}

char *probe_cycle(const Trait *trait, const Trait *input)
{
    g_autoptr(GHashTable) reader_of = g_hash_table_new(NULL, NULL);
    g_autoptr(GQueue) waiting = g_queue_new();
    reach(reader_of, waiting, input, NULL);
    for (const Trait *at = g_queue_pop_head(waiting); at; at = g_queue_pop_head(waiting)) {
        for (uint32_t i = 0; i < at->link_count; i++) {
            reach(reader_of, waiting, at->links[i].to, at);
        }
        for (uint32_t i = 0; at->reading && i < at->reading->count; i++) {
            reach(reader_of, waiting, at->reading->steps[i].trait, at);
        }
    }
    if (!g_hash_table_contains(reader_of, trait)) {
        return NULL;
    }
    GString *path = g_string_new("That would close a cycle: ");
    for (const Trait *at = trait; at; at = g_hash_table_lookup(reader_of, at)) {
        g_string_append_printf(path, "%s \u2192 ", at->named.id);
    }
    return g_string_free(g_string_append(path, trait->named.id), false);
}

char *probe_link(const Trait *trait, const Trait *to)
{
    char *cycle = probe_cycle(trait, to);
    if (cycle) {
        return cycle;
    }
    if (trait->form == MIEN_FORMULA) {
        return g_strdup_printf("%s is a formula, so it has no links. Write %s into the formula.",
                               trait->named.id, to->named.id);
    }
    const char *advice = NULL;
    const char *fault = link_fault(trait, to, &advice);
    return fault ? g_strdup_printf("%s is %s: %s.", to->named.id, fault, advice) : NULL;
}

static char *find_expression_cycle(const Trait *trait, const Expression *expression)
{
    char *cycle = NULL;
    for (uint32_t i = 0; !cycle && i < expression->read_count; i++) {
        cycle = probe_cycle(trait, expression->reads[i]);
    }
    return cycle;
}

char *probe_expression(const Project *project, Address address, Field field, const char *text,
                       uint32_t *offset)
{
    const Named *named = address_named(project, address);
    const Trait *trait = address.element == ELEMENT_TRAIT ? (const Trait *)named : NULL;
    if (field == FIELD_START && same_id(text, "rest")) {
        return NULL;
    }
    g_auto(Builder) trial;
    builder_init_trial(&trial, project);
    g_autoptr(Source) source = source_new("");
    g_free(source->text);
    source->text = g_strdelimit(g_strdup(text), "&", ' ');
    source->length = (uint32_t)strlen(text);
    Node node = {ELEMENT_MODEL, .source = source};
    Attribute attribute = {&node, text, .span = {.value_end = source->length}, .field = field};
    Context context = context_in(trait ? trait->model : (const Model *)named,
                                 field == FIELD_FORMULA ? WANT_VALUE : WANT_NUMBER);
    const Expression *expression = expression_compile(&trial, &attribute, context);
    const Diagnostic *problem = list_item(trial.diagnostics->list, 0);
    *offset = problem ? problem->offset : 0;
    if (problem) {
        return g_strdup_printf("%s: %s", problem->message, problem->hint);
    }
    bool is_read_at_once = field == FIELD_FORMULA || field == FIELD_OFFSET;
    return trait && expression && is_read_at_once ? find_expression_cycle(trait, expression) : NULL;
}
