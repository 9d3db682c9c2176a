/* Reads events, and the rules that follow them or wait for conditions. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

/* Shorter words are often one letter apart by chance. */
enum { SHORTEST_SLIP = 6 };

static void read_event(Project *project, Event *event)
{
    const Node *node = event->named.node;
    event->is_action = node->element == ELEMENT_ACTION;
    event->tags = keep_words(project, node_attribute(node, FIELD_TAGS));
    event->story = node_text(node, FIELD_STORY, NULL);
    event->loudness = node_number(node, FIELD_LOUDNESS);
    event->memory = node_number(node, FIELD_MEMORY);
    event->has_loudness = node_attribute(node, FIELD_LOUDNESS) != NULL;
    event->has_memory = node_written(node, FIELD_MEMORY) != NULL;
    event->is_visible = node_number(node, FIELD_VISIBLE) != 0;
    event->supersedes = node_number(node, FIELD_SUPERSEDES) != 0;
    Context context = {.has_target = !event->is_action || node_written(node, FIELD_AIM) ||
                                     node_written(node, FIELD_AIM_ROLE)};
    event->amount = read_amount(project, node, FIELD_AMOUNT, context);
    event->listeners = project_list(project);
    check_story(project, node, true, context.has_target);
    const Attribute *supersedes = node_attribute(node, FIELD_SUPERSEDES);
    if (supersedes && !event->has_memory) {
        hint(report(project->diagnostics, attribute_name_place(supersedes), CODE_NO_EFFECT,
                    "'%s' is not remembered, so it supersedes nothing", event->named.id),
             "give it a half-life, such as memory=\"1d\"");
    }
}

/* From each id and tag to the events that have it. */
static GHashTable *index_events(Project *project)
{
    GHashTable *index = project_id_table(project);
    FOR_EACH (Event, event, project->events.list) {
        g_autofree char *list =
            g_strconcat(event->named.id, " ", node_text(event->named.node, FIELD_TAGS, ""), NULL);
        g_auto(GStrv) words = split_words(list, ",");
        for (char **word = words; *word; word++) {
            GPtrArray *events = g_hash_table_lookup(index, *word);
            if (!events) {
                events = project_list(project);
                g_hash_table_insert(index, pool_text(project->pool, *word, strlen(*word)), events);
            }
            g_ptr_array_add(events, event);
        }
    }
    return index;
}

static void listen_on(Project *project, Rule *rule, const Attribute *on, GHashTable *index)
{
    for (char **word = rule->on; *word; word++) {
        const GPtrArray *events = g_hash_table_lookup(index, *word);
        check_word(project, *word, WORD_OF_EVENTS, attribute_place(on));
        for (guint i = 0; events && i < events->len; i++) {
            GPtrArray *listeners = ((Event *)events->pdata[i])->listeners;
            if (listeners->len == 0 || listeners->pdata[listeners->len - 1] != rule) {
                g_ptr_array_add(listeners, rule);
            }
        }
    }
}

static void check_rule(Project *project, const Rule *rule)
{
    const Node *node = rule->named.node;
    if (rule->is_trigger == (node_written(node, FIELD_ON) != NULL)) {
        hint(report(project->diagnostics, node_place(node), CODE_MISSING,
                    "a <rule> needs either 'on' or 'when'"),
             "write on=\"event\" to follow an event, or when=\"condition\" to wait for that");
        return;
    }
    const Attribute *stray = node_attribute(node, FIELD_AS);
    stray = stray ? stray : node_attribute(node, FIELD_IF);
    if (rule->is_trigger && stray) {
        hint(report(project->diagnostics, attribute_name_place(stray), CODE_MISPLACED,
                    "a rule with 'when' has no event, so it cannot have '%s'",
                    attribute_name(stray)),
             "put the whole condition in 'when', or 'if' on its effects");
    }
}

static void read_rule(Project *project, Rule *rule, GHashTable *index)
{
    const Node *node = rule->named.node;
    const Attribute *on = node_attribute(node, FIELD_ON);
    rule->is_trigger = node_written(node, FIELD_WHEN) != NULL;
    rule->on = keep_words(project, on);
    rule->parts = (uint32_t)node_number(node, FIELD_AS);
    rule->sort = MIEN_SORT_CHARACTER + (mien_sort)node_number(node, FIELD_FOR);
    check_rule(project, rule);
    bool has_event = !rule->is_trigger || on;
    Context context = {.has_target = has_event, .wanted = WANT_CONDITION, .has_event = has_event};
    rule->condition = expression_compile(
        project, node_attribute(node, rule->is_trigger ? FIELD_WHEN : FIELD_IF), context);
    rule->effects = read_effects(project, node, context);
    if (on) {
        listen_on(project, rule, on, index);
    }
}

/* The words that rules are on: those of the library, or all. */
static GHashTable *words_heard(Project *project, bool in_library)
{
    GHashTable *heard = project_id_table(project);
    FOR_EACH (const Rule, rule, project->rules.list) {
        bool counts = !in_library || rule->named.place.source->library_name;
        for (char **word = rule->on; counts && word && *word; word++) {
            g_hash_table_add(heard, *word);
        }
    }
    return heard;
}

/* Any word may be a tag, so a slip in one that the library waits for would pass in silence. */
static void check_tags(Project *project)
{
    GHashTable *heard = words_heard(project, false);
    GHashTable *awaited = words_heard(project, true);
    FOR_EACH (const Event, event, project->events.list) {
        for (char **tag = event->tags; tag && *tag; tag++) {
            Suggestion suggestion = {.wanted = *tag};
            if (strlen(*tag) >= SHORTEST_SLIP && !g_hash_table_contains(heard, *tag)) {
                suggestion_offer_keys(&suggestion, awaited, project->diagnostics);
            }
            if (suggestion_is_one_slip(&suggestion) && !event_matches(event, suggestion.nearest)) {
                Place place = attribute_place(node_attribute(event->named.node, FIELD_TAGS));
                hint(report(project->diagnostics, place, CODE_NO_EFFECT,
                            "no rule is on the tag '%s'", *tag),
                     "did you mean '%s'?", suggestion.nearest);
            }
        }
    }
}

/* Rules run in order of id, so that where they are written does not matter. */
void read_rules(Project *project)
{
    FOR_EACH (Event, event, project->events.list) {
        read_event(project, event);
    }
    GHashTable *index = index_events(project);
    g_ptr_array_sort(project->rules.list, compare_named);
    FOR_EACH (Rule, rule, project->rules.list) {
        read_rule(project, rule, index);
    }
    check_tags(project);
}
