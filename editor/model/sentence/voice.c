/* Works out an element's subjects from the definition around it, and words them. */
#include "editor/model/sentence/voice.h"

#include "compiler/edit/references.h"
#include "compiler/model/behaviour.h"
#include "compiler/source/text.h"
#include "editor/model/snapshot.h"
#include "playtest/sim/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDEST_RANGE 1e6

static const char *attribute_text(const Node *node, const char *name)
{
    return node ? node_text(node, field_named(node->element, name), "") : "";
}

static bool has_ancestor_with(const Node *node, Field field)
{
    while (node && !node_written(node, field)) {
        node = node->parent;
    }
    return node != NULL;
}

/* Returns the definition that the node is in, or that it overrides, as that was compiled. */
static const Node *definition_in_force(const Node *node)
{
    const Node *inner = node;
    for (const Node *at = node; at; at = at->parent) {
        inner = at->target ? at->target : inner;
    }
    const Node *definition = node_definition(inner);
    return definition && definition->merged ? definition->merged : definition;
}

Voice voice_of(const Project *project, const Node *node)
{
    const Node *definition = definition_in_force(node);
    const char *aim = attribute_text(definition, "target");
    const char *each = node_text(node, FIELD_EACH, "");
    Voice voice = {project, node, .scope = node ? scope_of_node(project, node) : NULL};
    if (definition && definition->element == ELEMENT_SCENARIO) {
        voice.scenario = (Scenario *)address_named(project, address_of_node(project, definition));
    }
    voice.event = g_hash_table_lookup(project->events.by_id, node_text(definition, FIELD_ON, ""));
    voice.has_self = !voice.scenario || has_ancestor_with(node, FIELD_EACH_ENTITY);
    voice.has_event = node_written(definition, FIELD_ON) != NULL;
    voice.has_target = voice.has_event || *aim || *attribute_text(definition, "role") ||
                       same_id(attribute_text(definition, "scope"), "tie") ||
                       (voice.scope && voice.scope->scope == MIEN_OF_TIES) ||
                       (definition && (definition->element == ELEMENT_EVENT ||
                                       definition->element == ELEMENT_POLICY));
    voice.has_memory = same_id(each, "memories");
    voice.has_item = *each && !voice.has_memory;
    bool is_thing = same_id(attribute_text(definition, "for"), "thing") ||
                    same_id(attribute_text(definition, "scope"), "thing") ||
                    (voice.scope && voice.scope->scope == MIEN_OF_THINGS);
    voice.self_scope = is_thing ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS;
    voice.target_scope = same_id(aim, "thing") ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS;
    return voice;
}

static void add_spawns(GPtrArray *subjects, const Node *node)
{
    const char *id = node->element == ELEMENT_SPAWN ? spawn_id(node) : NULL;
    if (id && is_identifier(id) &&
        !g_ptr_array_find_with_equal_func(subjects, id, g_str_equal, NULL)) {
        g_ptr_array_add(subjects, (void *)id);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        add_spawns(subjects, child);
    }
}

/* An item is nearly always a thing, so a project with none is not offered it. */
static bool has_things(const Project *project)
{
    FOR_EACH (const Character, character, project->characters.list) {
        if (character->is_thing) {
            return true;
        }
    }
    g_autoptr(GPtrArray) models = models_of_scope(project, MIEN_OF_THINGS);
    return models->len > 0;
}

GPtrArray *voice_subjects(const Voice *voice)
{
    const struct {
        const char *word;
        bool is_here;
    } pronouns[] = {
        {"self", voice->has_self},
        {"actor", voice->has_event},
        {"target", voice->has_target},
        {"it", voice->has_item},
        {"it.actor", voice->has_memory},
        {"it.target", voice->has_memory},
        {"source", voice->has_event &&
                       strstr(attribute_text(definition_in_force(voice->node), "as"), "hearer")},
        {"event.item", voice->has_event && has_things(voice->project)},
        {"it.item", voice->has_memory && has_things(voice->project)},
    };
    GPtrArray *subjects = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(pronouns); i++) {
        if (pronouns[i].is_here) {
            g_ptr_array_add(subjects, (void *)pronouns[i].word);
        }
    }
    if (voice->scenario) {
        g_autoptr(GPtrArray) nodes = scenario_nodes(voice->scenario);
        FOR_EACH (const Node, node, nodes) {
            add_spawns(subjects, node);
        }
    }
    return subjects;
}

Element kind_of_name(NameKind kind)
{
    switch (kind) {
    case NAME_TRAIT:
    case NAME_TIE_TRAIT:
        return ELEMENT_TRAIT;
    case NAME_EVENT_WORD:
        return ELEMENT_EVENT;
    case NAME_ACTION_WORD:
        return ELEMENT_ACTION;
    case NAME_ROLE:
        return ELEMENT_ROLE;
    case NAME_STATUS:
        return ELEMENT_STATUS;
    default:
        return ELEMENT_COUNT;
    }
}

char *name_words(const Named *named, const char *id)
{
    if (named && named->name && *named->name) {
        return g_strdup(named->name);
    }
    return g_strdelimit(g_strdup(named ? named->id : id), "_", ' ');
}

/* Makes a label fit the middle of a sentence. An abbreviation keeps its capitals. */
static char *in_lower_case(const char *label)
{
    const char *rest = *label ? g_utf8_next_char(label) : label;
    if (g_unichar_isupper(g_utf8_get_char(rest + (*rest == '-')))) {
        return g_strdup(label);
    }
    g_autofree char *first = g_utf8_strdown(label, rest - label);
    return g_strconcat(first, rest, NULL);
}

static char *subject_noun(const Voice *voice, const char *subject)
{
    static const char *const nouns[][2] = {
        {"actor", N_("the actor")},       {"target", N_("the target")},
        {"source", N_("the teller")},     {"it", N_("that one")},
        {"it.actor", N_("its actor")},    {"it.target", N_("its target")},
        {"it.source", N_("its teller")},  {"nobody", N_("nobody")},
        {"event", N_("the event")},       {"world", N_("the world")},
        {"event.item", N_("the item")},   {"it.item", N_("its item")},
        {"character", N_("a character")}, {"thing", N_("a thing")},
    };
    g_autofree char *called = g_strconcat(subject, "-name", NULL);
    const char *own = voice->event ? attribute_text(voice->event->named.node, called) : "";
    if (*own) {
        return g_strdup(own);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(nouns); i++) {
        if (same_id(subject, nouns[i][0])) {
            return g_strdup(_(nouns[i][1]));
        }
    }
    return name_words(g_hash_table_lookup(voice->project->characters.by_id, subject), subject);
}

char *subject_words(const Voice *voice, const char *subject, Case form)
{
    static const char *const own[] = {N_("they"), N_("them"), N_("their")};
    if (same_id(subject, "self")) {
        return g_strdup(_(own[form]));
    }
    g_autofree char *noun = subject_noun(voice, subject);
    return form == CASE_OWNER ? g_strdup_printf(_("%s\u2019s"), noun) : g_steal_pointer(&noun);
}

char *event_verb(const Project *project, const Event *event)
{
    static const char opening[] = "{actor} ";
    g_autofree char *story =
        event->story ? g_strdup(event->story) : make_story(project, &event->named, false, false);
    if (!g_str_has_prefix(story, opening)) {
        return NULL;
    }
    story[strcspn(story, ",;:.!")] = '\0';
    return fill_names(story + strlen(opening), NULL, NULL);
}

/* ---- Traits --------------------------------------------------------------------------------- */

/* Returns the set of the traits that others of the same model are made of. */
static GHashTable *facets_of(const Model *model)
{
    GHashTable *facets = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) traits = model_traits(model);
    FOR_EACH (const Trait, trait, traits) {
        for (uint32_t i = 0; i < trait->link_count; i++) {
            if (trait->links[i].to && trait->links[i].to->model == model) {
                g_hash_table_add(facets, (void *)trait->links[i].to);
            }
        }
    }
    return facets;
}

/* Facets come last, so that a search for "anger" finds the emotion before a facet of that name. */
static void add_readings(const Voice *voice, GArray *readings, mien_scope scope, const char *who,
                         const char *other)
{
    g_autoptr(GPtrArray) models = models_of_scope(voice->project, scope);
    g_autoptr(GArray) later = g_array_new(false, false, sizeof(Reading));
    FOR_EACH (const Model, model, models) {
        g_autoptr(GPtrArray) traits = model_traits(model);
        g_autoptr(GHashTable) facets = facets_of(model);
        FOR_EACH (const Trait, trait, traits) {
            g_array_append_vals(g_hash_table_contains(facets, trait) ? later : readings,
                                &(Reading){trait, who, other}, 1);
        }
    }
    g_array_append_vals(readings, later->data, later->len);
}

static void add_readings_of(const Voice *voice, GArray *readings, const char *who)
{
    const Character *named = g_hash_table_lookup(voice->project->characters.by_id, who);
    mien_scope scope = same_id(who, "target") ? voice->target_scope : scope_of_character(named);
    scope = g_str_has_suffix(who, ".item") ? MIEN_OF_THINGS : scope;
    add_readings(voice, readings, same_id(who, "self") ? voice->self_scope : scope, who, NULL);
    if (same_id(who, "it") || (same_id(who, "target") && voice->has_event)) {
        add_readings(voice, readings, MIEN_OF_THINGS, who, NULL);
    }
}

GArray *list_readings(const Voice *voice, const GPtrArray *subjects)
{
    /* A scenario has no self, so there any pair of a small cast may be meant. */
    const guint most_paired = 8;
    GArray *readings = g_array_new(false, false, sizeof(Reading));
    guint owners = voice->has_self ? 1 : MIN(subjects->len, most_paired);
    for (guint i = 0; i < subjects->len; i++) {
        const char *who = subjects->pdata[i];
        for (guint other = 0; other < (i < owners ? subjects->len : 1); other++) {
            if (other != i) {
                add_readings(voice, readings, MIEN_OF_TIES, who, subjects->pdata[other]);
            }
        }
        add_readings_of(voice, readings, who);
    }
    add_readings(voice, readings, MIEN_OF_WORLD, "world", NULL);
    return readings;
}

char *reading_spelling(const Voice *voice, Reading reading)
{
    const Trait *trait = reading.trait;
    if (reading.other) {
        return g_strdup_printf("tie(%s, %s).%s", reading.who, reading.other, trait->named.id);
    }
    if (same_id(reading.who, "self") || trait->model->scope == MIEN_OF_WORLD) {
        return g_strdup(trait->model == voice->scope ? own_id(&trait->named) : trait->named.id);
    }
    return g_strjoin(".", reading.who, trait->named.id, NULL);
}

/* Whether it is a facet that could be mistaken for a trait of another aspect. */
static bool has_namesake(const Project *project, const Trait *trait)
{
    FOR_EACH (const Model, model, project->models.list) {
        g_autofree char *id = g_strjoin(".", model->named.id, own_id(&trait->named), NULL);
        if (!same_id(model_aspect(model), model_aspect(trait->model)) &&
            model->scope == trait->model->scope && find_trait(project, NULL, id)) {
            g_autoptr(GHashTable) facets = facets_of(trait->model);
            return g_hash_table_contains(facets, trait);
        }
    }
    return false;
}

static char *trait_noun(const Voice *voice, const Trait *trait)
{
    const Named *named = &trait->named;
    g_autofree char *title = name_words(named->name ? named : NULL, own_id(named));
    g_autofree char *noun = in_lower_case(title);
    return !voice->is_listing && has_namesake(voice->project, trait)
               ? g_strdup_printf(_("%s (%s)"), noun, model_aspect(trait->model))
               : g_steal_pointer(&noun);
}

char *reading_words(const Voice *voice, Reading reading)
{
    g_autofree char *noun = trait_noun(voice, reading.trait);
    bool is_of_world = reading.trait->model->scope == MIEN_OF_WORLD;
    g_autofree char *owner = subject_words(voice, is_of_world ? "world" : reading.who, CASE_OWNER);
    if (!reading.other) {
        return g_strdup_printf(_("%s %s"), owner, noun);
    }
    g_autofree char *other = subject_words(voice, reading.other, CASE_OBJECT);
    return g_strdup_printf(_("%s %s of %s"), owner, noun, other);
}

char *pole_words(const Voice *voice, Reading reading, bool is_low, bool is_clause)
{
    const Trait *trait = reading.trait;
    const char *label = is_low ? trait->low_label : trait->high_label;
    /* The low end of a trait that starts from nothing has a label such as "None". */
    bool is_adjective = label && *label && !reading.other && !(is_low && trait->min >= 0) &&
                        trait->model->scope != MIEN_OF_WORLD;
    if (!is_adjective) {
        g_autofree char *words = reading_words(voice, reading);
        return g_strdup_printf(is_low ? _("%s is low") : _("%s is high"), words);
    }
    g_autofree char *adjective = in_lower_case(label);
    if (same_id(reading.who, "self")) {
        return is_clause ? g_strdup_printf(_("they are %s"), adjective) : g_strdup(adjective);
    }
    g_autofree char *who = subject_words(voice, reading.who, CASE_SUBJECT);
    return g_strdup_printf(_("%s is %s"), who, adjective);
}

double trait_extent(const Trait *trait)
{
    double extent = trait ? fmax(fabs(trait->min), fabs(trait->max)) : 1;
    return extent > 0 && extent <= WIDEST_RANGE ? extent : 1;
}
