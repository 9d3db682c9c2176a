/* Declares the events that lines are heard as. A choice of lines is a kind of event, as an action
 * is. A line that rules can tell from its fellows is one too, and has its choice's id as a tag. */
#include "compiler/check/lines/lines.h"
#include "compiler/source/text.h"

static bool is_spoken(const Option *option)
{
    return node_written(option->named.node, FIELD_TEXT) ||
           node_written(option->named.node, FIELD_KEY);
}

static GHashTable *words_that_rules_follow(Builder *builder)
{
    GHashTable *words = pool_id_table(builder->scratch);
    FOR_EACH (const Rule, rule, builder->project->rules.list) {
        char **on = keep_words(builder, node_attribute(rule->named.node, FIELD_ON));
        for (char **word = on; word && *word; word++) {
            g_hash_table_add(words, *word);
        }
    }
    return words;
}

/* An event or an action that has the same id keeps it. */
static Event *declare_event(Builder *builder, const Choice *choice, const Named *named,
                            const char *inherited_tags)
{
    Registry *events = &builder->project->events;
    Event *event = POOL_NEW(builder->pool, Event, 1);
    event->named = *named;
    event->is_speech = true;
    if (g_hash_table_contains(events->by_id, named->id)) {
        event->named.id = pool_printf(builder->pool, "%s.said", named->id);
        event->named.former_ids = NULL;
    }
    const Attribute *own_tags = node_attribute(named->node, FIELD_TAGS);
    g_autofree char *tags = g_strconcat(inherited_tags, " ", own_tags ? own_tags->text : "", NULL);
    event->tags = pool_own(builder->pool, split_words(tags, ","), (GDestroyNotify)g_strfreev);
    declare_tags(builder, own_tags);
    declare_memory(builder, event->named.id, tags,
                   node_written(choice->named.node, FIELD_MEMORY) != NULL);
    registry_declare(builder, events, &event->named);
    return event;
}

static void declare_lines(Builder *builder, Choice *choice, GHashTable *followed)
{
    choice->event = declare_event(builder, choice, &choice->named, "");
    g_autofree char *tags = g_strconcat(choice->event->named.id, " ",
                                        node_text(choice->named.node, FIELD_TAGS, ""), NULL);
    FOR_EACH (Option, option, choice->options) {
        option->line = POOL_NEW(builder->pool, Line, 1);
        option->line->id = mien_id_of(option->named.id);
        g_hash_table_insert(builder->project->lines, &option->line->id, option);
        option->line->is_silent = !is_spoken(option);
        option->line->event = choice->event;
        if (node_attribute(option->named.node, FIELD_TAGS) ||
            g_hash_table_contains(followed, option->named.id)) {
            option->line->event = declare_event(builder, choice, &option->named, tags);
            option->line->event->named.taken = choice->named.taken;
        }
    }
}

void declare_speech(Builder *builder)
{
    GHashTable *followed = words_that_rules_follow(builder);
    FOR_EACH (Choice, choice, builder->project->choices.list) {
        FOR_EACH (const Option, option, choice->options) {
            choice->has_lines |= is_spoken(option);
        }
        if (choice->has_lines) {
            declare_lines(builder, choice, followed);
        }
    }
}
