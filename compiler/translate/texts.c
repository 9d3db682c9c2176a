/* Walks the model for lines, names and labels. */
#include "compiler/translate/texts.h"

#include "compiler/model/behaviour.h"
#include "compiler/source/node.h"

typedef struct Lister {
    Pool *pool;
    GPtrArray *texts;
} Lister;

static void add_text(const Lister *lister, Text text)
{
    if (*text.words && **text.words) {
        g_ptr_array_add(lister->texts, pool_copy(lister->pool, &text, sizeof text));
    }
}

static void add_label(const Lister *lister, const char *kind, const Named *owner, const char *part,
                      const char **words)
{
    if (*words) {
        const char *context = pool_printf(lister->pool, "%s %s%s", kind, owner->id, part);
        add_text(lister, (Text){context, words, .place = owner->place});
    }
}

/* A criterion with no name of its own goes by its expression, which is not for players. */
static void add_reasons(const Lister *lister, const char *kind, const Named *owner,
                        const GArray *criteria)
{
    for (guint i = 0; criteria && i < criteria->len; i++) {
        Criterion *criterion = &g_array_index(criteria, Criterion, i);
        if (criterion->text == node_text(criterion->node, FIELD_NAME, NULL)) {
            add_label(lister, kind, owner, " reason", &criterion->text);
        }
    }
}

static void add_lines(const Lister *lister, const Choice *choice)
{
    FOR_EACH (Option, option, choice->options) {
        const Attribute *text = node_attribute(option->named.node, FIELD_TEXT);
        if (text) {
            add_text(lister, (Text){option->line->key, &option->line->text, attribute_place(text),
                                    choice, option});
        }
    }
}

static void add_options(const Lister *lister, const Choice *choice)
{
    FOR_EACH (Option, option, choice->options) {
        add_label(lister, "option", &option->named, "", &option->named.name);
        add_reasons(lister, "option", &option->named, option->criteria);
    }
}

static void add_trait_labels(const Lister *lister, Trait *trait)
{
    add_label(lister, "trait", &trait->named, " low", &trait->low_label);
    add_label(lister, "trait", &trait->named, " high", &trait->high_label);
    for (uint32_t i = 0; i < trait->influence_count; i++) {
        add_label(lister, "trait", &trait->named, " influence", &trait->influences[i].name);
    }
}

/* An action or a choice that is also an event has one name for both. */
static const char *kind_of_event(const Event *event)
{
    return event->is_speech || event->is_action ? named_kind(&event->named) : "event";
}

static void add_names(const Lister *lister, const Project *project, const Registry *registry,
                      const char *kind)
{
    FOR_EACH (Named, named, registry->list) {
        bool is_made_up = registry == &project->rules && !node_written(named->node, FIELD_NAME);
        if (!named->taken || is_made_up) {
            continue;
        }
        add_label(lister, kind ? kind : kind_of_event((Event *)named), named, "", &named->name);
        if (registry == &project->traits) {
            add_trait_labels(lister, (Trait *)named);
        } else if (registry == &project->choices) {
            add_options(lister, (Choice *)named);
        } else if (registry == &project->actions || registry == &project->goals ||
                   registry == &project->routines) {
            add_reasons(lister, kind, named, ((Behaviour *)named)->criteria);
            add_reasons(lister, kind, named, ((Behaviour *)named)->consent);
        }
    }
}

GPtrArray *list_texts(const Project *project, Pool *pool)
{
    Lister lister = {pool, pool_list(pool)};
    FOR_EACH (const Choice, choice, project->choices.list) {
        if (choice->named.taken && choice->has_lines) {
            add_lines(&lister, choice);
        }
    }
    const struct {
        const Registry *registry;
        const char *kind;
    } kinds[] = {
        {&project->characters, "character"},
        {&project->statuses, "status"},
        {&project->traits, "trait"},
        {&project->roles, "role"},
        {&project->choices, "choice"},
        {&project->actions, "action"},
        {&project->events, NULL},
        {&project->goals, "goal"},
        {&project->routines, "routine"},
        {&project->rules, "rule"},
        {&project->populations, "population"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        add_names(&lister, project, kinds[i].registry, kinds[i].kind);
    }
    return lister.texts;
}

static void add_comment(GString *comment, const char *lead, const char *text)
{
    if (text && *text) {
        g_string_append_printf(comment, "%s%s%s", comment->len ? "\n" : "", lead, text);
    }
}

static const char *note_of(const Node *node)
{
    const Node *note = node_seek(node->first_child, ELEMENT_NOTE);
    return note ? note->text : NULL;
}

char *text_comment(const Text *text)
{
    if (!text->option) {
        return NULL;
    }
    const Node *node = text->option->named.node;
    const Named *choice = &text->choice->named;
    GString *comment = g_string_new(NULL);
    add_comment(comment, "Occasion: ", choice->name ? choice->name : choice->id);
    add_comment(comment, "Speaker: ", node_text(node, FIELD_SPEAKER, NULL));
    add_comment(comment, "If: ", node_text(node, FIELD_IF, NULL));
    add_comment(comment, "", note_of(choice->node));
    add_comment(comment, "", note_of(node));
    return g_string_free(comment, false);
}
