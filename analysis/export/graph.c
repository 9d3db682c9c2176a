/* Exports the graph of traits in Graphviz's DOT language. */
#include "analysis/export/export.h"
#include "compiler/model/traits.h"
#include "compiler/source/number.h"

/* Labels are cut short, because Graphviz refuses strings of some thousands of bytes. */
enum { LONGEST_LABEL = 200, SHARE_DECIMALS = 3, INPUT_KINDS = 3 };

/* In a label, a backslash starts an escape and an ampersand an entity. */
static void write_text(GString *out, const char *text)
{
    for (int length = 0; *text; text = g_utf8_next_char(text), length++) {
        if (length == LONGEST_LABEL) {
            g_string_append(out, "...");
            break;
        }
        if (*text == '"' || *text == '\\') {
            g_string_append_printf(out, "\\%c", *text);
        } else if (*text == '&') {
            g_string_append(out, "&amp;");
        } else {
            g_string_append_unichar(out, g_ascii_iscntrl(*text) ? ' ' : g_utf8_get_char(text));
        }
    }
}

static void write_label(GString *out, const char *id, const char *name)
{
    g_string_append(out, "label=\"");
    write_text(out, id);
    if (name && *name && g_ascii_strcasecmp(id, name) != 0) {
        g_string_append(out, "\\n");
        write_text(out, name);
    }
    g_string_append_c(out, '"');
}

typedef struct Input {
    const Expression *expression; /* or null */
    const char *label;
} Input;

static Input input_of(const Trait *trait, int kind)
{
    const Drift *drift = trait->drift;
    const Expression *all[INPUT_KINDS] = {trait->expression, drift ? drift->rest : NULL,
                                          drift ? drift->pace : NULL};
    const char *const labels[INPUT_KINDS] = {
        "offset", "rest", drift && drift->motion == MIEN_HALF_LIFE ? "half-life" : "rate"};
    return (Input){all[kind], trait->form == MIEN_FORMULA ? "" : labels[kind]};
}

static void reach(const Trait *trait, GHashTable *shown, GPtrArray *waiting)
{
    if (trait && g_hash_table_add(shown, (void *)trait)) {
        g_ptr_array_add(waiting, (void *)trait);
    }
}

static GHashTable *find_shown(const Project *project, const GArray *traits)
{
    GHashTable *shown = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    for (guint i = 0; i < traits->len; i++) {
        reach(find_trait(project, NULL, catalog_at(traits, i)->text), shown, waiting);
    }
    while (waiting->len > 0) {
        const Trait *trait = g_ptr_array_remove_index_fast(waiting, waiting->len - 1);
        for (uint32_t i = 0; i < trait->link_count; i++) {
            reach(trait->links[i].to, shown, waiting);
        }
        for (uint32_t i = 0; i < trait->influence_count; i++) {
            reach(trait->influences[i].from, shown, waiting);
        }
        for (int kind = 0; kind < INPUT_KINDS; kind++) {
            const Expression *expression = input_of(trait, kind).expression;
            for (uint32_t i = 0; expression && i < expression->count; i++) {
                reach(expression->steps[i].trait, shown, waiting);
            }
        }
    }
    return shown;
}

static void write_cluster(GString *out, const Model *model, GHashTable *shown)
{
    static const char *const shapes[] = {[MIEN_LEAF] = "ellipse",
                                         [MIEN_LINKED] = "box",
                                         [MIEN_STRONGEST] = "hexagon",
                                         [MIEN_FORMULA] = "note"};
    g_autoptr(GString) nodes = g_string_new(NULL);
    FOR_EACH (const Named, member, model->members) {
        if (g_hash_table_contains(shown, member)) {
            const Trait *trait = (const Trait *)member;
            g_string_append_printf(nodes, "    \"%s\" [shape=%s, ", member->id,
                                   shapes[trait->form]);
            write_label(nodes, strchr(member->id, '.') + 1, member->name);
            g_string_append(nodes, "];\n");
        }
    }
    if (nodes->len > 0) {
        g_string_append_printf(out, "  subgraph \"cluster_%s\" {\n    ", model->named.id);
        write_label(out, model->named.id, model->named.name);
        g_string_append_printf(out, ";\n%s  }\n", nodes->str);
    }
}

static void write_links(GString *out, const Trait *trait)
{
    double divisor = link_divisor(trait);
    for (uint32_t i = 0; i < trait->link_count; i++) {
        double share = trait->links[i].weight / divisor;
        g_string_append_printf(out, "  \"%s\" -> \"%s\" [label=\"%s\"%s];\n", trait->named.id,
                               trait->links[i].to->named.id,
                               number_rounded(share, SHARE_DECIMALS).text,
                               share < 0 ? ", style=dashed, color=red, fontcolor=red" : "");
    }
}

static void write_influences(GString *out, const Trait *trait)
{
    for (uint32_t i = 0; i < trait->influence_count; i++) {
        const Influence *influence = &trait->influences[i];
        g_string_append_printf(out, "  \"%s\" -> \"%s\" [label=\"influence %s\", style=dotted];\n",
                               trait->named.id, influence->from->named.id,
                               number_text(influence->weight).text);
    }
}

static void write_inputs(GString *out, const Trait *trait, Input input)
{
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; input.expression && i < input.expression->count; i++) {
        Trait *read = input.expression->steps[i].trait;
        if (read && g_hash_table_add(drawn, read)) {
            g_string_append_printf(out, "  \"%s\" -> \"%s\" [label=\"%s\", style=dotted];\n",
                                   trait->named.id, read->named.id, input.label);
        }
    }
}

void export_graph(GString *out, const Project *project, const GArray *traits)
{
    g_autoptr(GHashTable) shown = find_shown(project, traits);
    g_string_append(out, "digraph traits {\n  rankdir=LR;\n  newrank=true;\n");
    FOR_EACH (const Model, model, project->models.list) {
        write_cluster(out, model, shown);
    }
    FOR_EACH (const Trait, trait, project->traits.list) {
        if (g_hash_table_contains(shown, trait)) {
            write_links(out, trait);
            write_influences(out, trait);
            for (int kind = 0; kind < INPUT_KINDS; kind++) {
                write_inputs(out, trait, input_of(trait, kind));
            }
        }
    }
    g_string_append(out, "}\n");
}
