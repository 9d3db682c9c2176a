/* Reads events, and the rules that follow them or wait for conditions. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

/* Shorter tags are often one letter apart by chance. */
enum { SHORTEST_CHECKED_TAG = 6 };

/* A line is heard as its choice says, and has its tags already. */
static void read_event(Builder *builder, Event *event)
{
    const Node *node = event->named.node;
    node = node->element == ELEMENT_OPTION ? node->parent : node;
    event->is_action = node->element == ELEMENT_ACTION;
    event->tags =
        event->is_speech ? event->tags : keep_words(builder, node_attribute(node, FIELD_TAGS));
    event->story = node_text(node, FIELD_STORY, NULL);
    event->loudness = node_number(node, event->is_speech ? FIELD_SPEECH_LOUDNESS : FIELD_LOUDNESS);
    event->memory = node_number(node, FIELD_MEMORY);
    event->has_loudness = event->is_speech || node_attribute(node, FIELD_LOUDNESS) != NULL;
    event->has_memory = node_written(node, FIELD_MEMORY) != NULL;
    event->is_visible = node_number(node, FIELD_VISIBLE) != 0;
    event->is_anonymous = node_number(node, FIELD_ANONYMOUS) != 0;
    event->supersedes = node_number(node, FIELD_SUPERSEDES) != 0;
    Context context = {.has_target = !event->is_action || node_written(node, FIELD_AIM) ||
                                     node_written(node, FIELD_AIM_ROLE)};
    event->amount = read_amount(builder, node, FIELD_AMOUNT, context);
    event->listeners = pool_list(builder->pool);
    check_story(builder, node, true, context.has_target);
    const Attribute *supersedes = node_attribute(node, FIELD_SUPERSEDES);
    if (supersedes && !event->has_memory) {
        hint(report(builder->diagnostics, attribute_name_place(supersedes), CODE_NO_EFFECT,
                    "'%s' is not remembered, so it supersedes nothing", event->named.id),
             "give it a half-life, such as memory=\"1d\"");
    }
}

static void index_event(Builder *builder, GHashTable *index, const char *word, Event *event)
{
    GPtrArray *events = g_hash_table_lookup(index, word);
    if (!events) {
        events = pool_list(builder->scratch);
        g_hash_table_insert(index, (void *)word, events);
    }
    g_ptr_array_add(events, event);
}

/* Makes a table from each id and tag to the events that have it. */
static GHashTable *index_events(Builder *builder)
{
    GHashTable *index = pool_id_table(builder->scratch);
    FOR_EACH (Event, event, builder->project->events.list) {
        index_event(builder, index, event->named.id, event);
        for (char **tag = event->tags; tag && *tag; tag++) {
            index_event(builder, index, *tag, event);
        }
    }
    return index;
}

static void listen_on(Builder *builder, Rule *rule, const Attribute *on, GHashTable *index)
{
    for (char **word = rule->on; *word; word++) {
        const GPtrArray *events = g_hash_table_lookup(index, *word);
        check_word(builder, *word, WORD_OF_EVENTS, attribute_place(on));
        for (guint i = 0; events && i < events->len; i++) {
            GPtrArray *listeners = ((Event *)events->pdata[i])->listeners;
            if (listeners->len == 0 || listeners->pdata[listeners->len - 1] != rule) {
                g_ptr_array_add(listeners, rule);
            }
        }
    }
}

static void check_rule(Builder *builder, const Rule *rule)
{
    const Node *node = rule->named.node;
    if (rule->is_trigger == (node_written(node, FIELD_ON) != NULL)) {
        hint(report(builder->diagnostics, node_place(node), CODE_MISSING,
                    "a <rule> needs either 'on' or 'when'"),
             "write on=\"event\" to follow an event, or when=\"condition\" to wait for that");
        return;
    }
    const Attribute *misplaced = node_attribute(node, FIELD_AS);
    misplaced = misplaced ? misplaced : node_attribute(node, FIELD_IF);
    if (rule->is_trigger && misplaced) {
        hint(report(builder->diagnostics, attribute_name_place(misplaced), CODE_MISPLACED,
                    "a rule with 'when' has no event, so it cannot have '%s'",
                    attribute_name(misplaced)),
             "put the whole condition in 'when', or 'if' on its effects");
    }
}

static void read_rule(Builder *builder, Rule *rule, GHashTable *index)
{
    const Node *node = rule->named.node;
    const Attribute *on = node_attribute(node, FIELD_ON);
    rule->is_trigger = node_written(node, FIELD_WHEN) != NULL;
    rule->on = keep_words(builder, on);
    rule->parts = (uint32_t)node_number(node, FIELD_AS);
    rule->sort = MIEN_SORT_CHARACTER + (mien_sort)node_number(node, FIELD_FOR);
    check_rule(builder, rule);
    bool has_event = !rule->is_trigger || on;
    Context context = {.has_target = has_event, .wanted = WANT_CONDITION, .has_event = has_event};
    rule->condition = expression_compile(
        builder, node_attribute(node, rule->is_trigger ? FIELD_WHEN : FIELD_IF), context);
    rule->effects = read_effects(builder, node, context);
    if (on) {
        listen_on(builder, rule, on, index);
    }
}

/* The ids and tags in the `on` of every rule, or only of the library's rules. */
static GHashTable *words_listened_for(Builder *builder, bool in_library)
{
    GHashTable *heard = pool_id_table(builder->scratch);
    FOR_EACH (const Rule, rule, builder->project->rules.list) {
        bool counts = !in_library || rule->named.place.source->library_name;
        for (char **word = rule->on; counts && word && *word; word++) {
            g_hash_table_add(heard, *word);
        }
    }
    return heard;
}

/* Any word may be a tag, so a typo in one that the library's rules listen for would go
 * unnoticed. */
static void check_tags(Builder *builder)
{
    GHashTable *heard = words_listened_for(builder, false);
    GHashTable *heard_by_library = words_listened_for(builder, true);
    FOR_EACH (const Event, event, builder->project->events.list) {
        const Attribute *list = node_attribute(event->named.node, FIELD_TAGS);
        g_auto(GStrv) tags = list_words(list);
        for (char **tag = tags; *tag; tag++) {
            Suggestion suggestion = {.wanted = *tag};
            if (strlen(*tag) >= SHORTEST_CHECKED_TAG && !g_hash_table_contains(heard, *tag)) {
                suggestion_offer_keys(&suggestion, heard_by_library, builder->diagnostics);
            }
            if (suggestion_is_one_slip(&suggestion) && !event_matches(event, suggestion.nearest)) {
                hint(report(builder->diagnostics, attribute_place(list), CODE_NO_EFFECT,
                            "no rule is on the tag '%s'", *tag),
                     "did you mean '%s'?", suggestion.nearest);
            }
        }
    }
}

/* Rules run in order of id, so that where they are written does not matter. */
void read_rules(Builder *builder)
{
    const Project *project = builder->project;
    FOR_EACH (Event, event, project->events.list) {
        read_event(builder, event);
    }
    GHashTable *index = index_events(builder);
    g_ptr_array_sort(project->rules.list, compare_named);
    FOR_EACH (Rule, rule, project->rules.list) {
        read_rule(builder, rule, index);
    }
    check_tags(builder);
}
