/* Suggests ids and words from the field's type and, in an expression, from the tokens before the
 * cursor. */
#include "editor/model/suggestions.h"

#include "compiler/edit/references.h"
#include "compiler/expr/expression.h"
#include "compiler/expr/names.h"
#include "compiler/model/scenario.h"
#include "compiler/source/text.h"
#include "editor/model/sentence/sentence.h"
#include "editor/model/snapshot.h"

enum { MOST_SUGGESTED = 8 };

#define OWN_TIE "tie(self, "
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Suggestions {
    const Project *project;
    const SuggestionContext *context;
    const char *word;
    GPtrArray *first; /* matches at the start of the id, or just after its dot */
    GPtrArray *rest;  /* matches anywhere else */
} Suggestions;

static bool starts_with(const char *text, const char *start)
{
    return g_ascii_strncasecmp(text, start, strlen(start)) == 0;
}

/* `name` is the readable name, or null. */
static void suggest_as(Suggestions *found, const char *prefix, const char *id, const char *name)
{
    const char *dot = strchr(id, '.');
    bool is_prefix = starts_with(id, found->word) || (dot && starts_with(dot + 1, found->word)) ||
                     (name && starts_with(name, found->word));
    GPtrArray *list = is_prefix ? found->first : found->rest;
    if (list->len < MOST_SUGGESTED &&
        (text_matches(id, found->word) || text_matches(name, found->word))) {
        g_autofree char *whole = g_strconcat(prefix, id, NULL);
        if (!g_ptr_array_find_with_equal_func(list, whole, g_str_equal, NULL)) {
            g_ptr_array_add(list, g_steal_pointer(&whole));
        }
    }
}

static void suggest(Suggestions *found, const char *id)
{
    suggest_as(found, "", id, NULL);
}

/* Keywords are short, so they match only at their start. */
static void suggest_words(Suggestions *found, const char *const *words)
{
    for (; *words; words++) {
        if (starts_with(*words, found->word)) {
            g_ptr_array_add(found->first, g_strdup(*words));
        }
    }
}

static void suggest_tags(Suggestions *found)
{
    g_autoptr(GList) tags =
        g_list_sort(g_hash_table_get_keys(found->project->tags), (GCompareFunc)g_ascii_strcasecmp);
    for (const GList *tag = tags; tag; tag = tag->next) {
        suggest(found, tag->data);
    }
}

static bool suits_owner(const SuggestionContext *context, Element element, const Named *named)
{
    if (element == ELEMENT_RULE) {
        return node_attribute(named->node, FIELD_RULE_ID) != NULL;
    }
    if (!context->has_owner || (element != ELEMENT_CHARACTER && element != ELEMENT_TRAIT)) {
        return true;
    }
    return context->owner == (element == ELEMENT_TRAIT
                                  ? ((const Trait *)named)->model->scope
                                  : scope_of_character((const Character *)named));
}

static const char *trait_spelling(const Suggestions *found, const Trait *trait)
{
    const char *scope = found->context->scope;
    bool is_own = scope && !strchr(found->word, '.') && same_id(trait->model->named.id, scope);
    return is_own ? own_id(&trait->named) : trait->named.id;
}

static void suggest_named(Suggestions *found, Element element)
{
    FOR_EACH (const Named, named, registry_of(found->project, element)->list) {
        if (suits_owner(found->context, element, named)) {
            suggest_as(found, "",
                       element == ELEMENT_TRAIT ? trait_spelling(found, (const Trait *)named)
                                                : named->id,
                       named->name);
        }
    }
}

static void suggest_parts_under(Suggestions *found, const Node *parent, Element element)
{
    for (const Node *node = parent->first_child; node; node = node->next) {
        bool fits = node->element == element ||
                    (element == ELEMENT_SPAWN && node->element == ELEMENT_CROWD) ||
                    (element == ELEMENT_TALLY && node->element == ELEMENT_EXPECT);
        const char *id = node_text(node, field_named(node->element, "id"), NULL);
        id = id ? id : node_text(node, FIELD_SPAWN_WHO, NULL);
        if (fits && id) {
            suggest(found, id);
        }
        suggest_parts_under(found, node, element);
    }
}

/* In a scenario, suggests its own and inherited places, spawns or tallies. */
static void suggest_parts(Suggestions *found, Element element)
{
    Address address = found->context->address;
    const Scenario *scenario = address.element == ELEMENT_SCENARIO
                                   ? (const Scenario *)address_named(found->project, address)
                                   : NULL;
    for (int depth = 0; scenario && depth < MAX_DEPTH; depth++, scenario = scenario->like) {
        suggest_parts_under(found, scenario->named.node, element);
    }
}

static void suggest_subjects(Suggestions *found)
{
    suggest_words(found, WORDS("self", "target", "actor", "source", "it", "event.item"));
    suggest_parts(found, ELEMENT_SPAWN);
    FOR_EACH (const Character, character, found->project->characters.list) {
        if (!character->is_archetype && is_identifier(character->named.id)) {
            suggest_as(found, "", character->named.id, character->named.name);
        }
    }
}

static void suggest_ids(Suggestions *found)
{
    static const Element by_type[VALUE_EXPRESSION + 1] = {[VALUE_TRAIT] = ELEMENT_TRAIT,
                                                          [VALUE_CHARACTER] = ELEMENT_CHARACTER,
                                                          [VALUE_POPULATION] = ELEMENT_POPULATION,
                                                          [VALUE_ACTION] = ELEMENT_ACTION};
    const SuggestionContext *context = found->context;
    if (context->type == VALUE_SUBJECT) {
        suggest_subjects(found);
        return;
    }
    if (by_type[context->type]) {
        suggest_named(found, by_type[context->type]);
        return;
    }
    for (Element element = 1; context->field && element < ELEMENT_COUNT; element++) {
        if (!field_names(context->field, element) || context->field == FIELD_SPAWN_ID) {
            continue;
        }
        if (element == ELEMENT_TAG) {
            suggest_tags(found);
        } else if (registry_of(found->project, element)) {
            suggest_named(found, element);
        } else {
            suggest_parts(found, element);
        }
    }
}

/* ---- In an expression ----------------------------------------------------------------------- */

static void suggest_traits(Suggestions *found, mien_scope scope, const char *prefix)
{
    FOR_EACH (const Trait, trait, found->project->traits.list) {
        if (trait->model->scope == scope) {
            const char *spelling = trait_spelling(found, trait);
            suggest_as(found, spelling == trait->named.id ? prefix : "", spelling,
                       trait->named.name);
        }
    }
}

static void suggest_options(Suggestions *found)
{
    FOR_EACH (const Choice, choice, found->project->choices.list) {
        FOR_EACH (const Named, option, choice->options) {
            suggest(found, option->id ? option->id : choice->named.id);
        }
    }
}

/* Completes the part of the word after a subject and its dot, as in "target.an". Returns false if
 * the word has no subject. */
static bool suggest_member(Suggestions *found)
{
    const char *dot = strchr(found->word, '.');
    g_autofree char *subject = dot ? g_strndup(found->word, (size_t)(dot - found->word)) : NULL;
    if (!subject || !(is_pronoun(subject) ||
                      (g_hash_table_contains(found->project->characters.by_id, subject) &&
                       !g_hash_table_contains(found->project->models.by_id, subject)))) {
        return false;
    }
    found->word = dot + 1;
    if (same_id(subject, "it") && suggest_member(found)) {
        return true;
    }
    if ((same_id(subject, "event") || same_id(subject, "it")) &&
        starts_with(found->word, "item.")) {
        found->word += strlen("item.");
        suggest_traits(found, MIEN_OF_THINGS, "");
        suggest_traits(found, MIEN_OF_CHARACTERS, "");
        return true;
    }
    if (same_id(subject, "event") || same_id(subject, "it")) {
        suggest_words(found, WORDS("amount", "confidence", "age", "item"));
    }
    if (same_id(subject, "world")) {
        suggest_traits(found, MIEN_OF_WORLD, "");
    } else if (!same_id(subject, "event")) {
        const Node *definition =
            node_definition(address_node(found->project, found->context->address));
        const char *aim =
            definition ? node_text(definition, field_named(definition->element, "target"), "") : "";
        bool is_thing = same_id(subject, "target") && same_id(aim, "thing");
        suggest_traits(found, is_thing ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS, "");
        suggest_traits(found, is_thing ? MIEN_OF_CHARACTERS : MIEN_OF_THINGS, "");
    }
    return true;
}

/* In a rule, the actor comes before the target, since a reaction is more often to the actor. */
static void suggest_operands(Suggestions *found)
{
    Voice voice = voice_of(found->project, address_node(found->project, found->context->address));
    if (*found->word) {
        suggest_words(found, WORDS("actor.", "target.", "self.", "world.", "event."));
    } else {
        suggest_words(found, voice.has_event ? WORDS("actor.", "target.") : WORDS("target."));
    }
    suggest_traits(found, MIEN_OF_CHARACTERS, "");
    if (voice.has_event) {
        suggest_traits(found, MIEN_OF_TIES, OWN_TIE "actor).");
    }
    suggest_traits(found, MIEN_OF_TIES, OWN_TIE "target).");
    if (voice.has_event) {
        suggest_traits(found, MIEN_OF_CHARACTERS, "actor.");
    }
    if (voice.has_target) {
        suggest_traits(found, voice.target_scope, "target.");
    }
    suggest_traits(found, MIEN_OF_THINGS, found->context->scope ? "" : "target.");
    suggest_traits(found, MIEN_OF_WORLD, "");
    for (size_t i = 0; found->context->field != FIELD_EFFECT_TO && function_usage(i); i++) {
        suggest_words(found, WORDS(function_usage(i)));
    }
}

static void suggest_names(Suggestions *found, NameKind kind, bool on_request)
{
    switch (kind) {
    case NAME_TRAIT:
    case NAME_TALLY:
        if (!suggest_member(found) && (*found->word || on_request)) {
            suggest_operands(found);
        }
        break;
    case NAME_TIE_TRAIT:
        suggest_traits(found, MIEN_OF_TIES, "");
        break;
    case NAME_SUBJECT:
        suggest_subjects(found);
        break;
    case NAME_ENTITY_WORD:
        suggest_tags(found);
        suggest_words(found, WORDS("character", "thing", "self", "target"));
        suggest_named(found, ELEMENT_CHARACTER);
        break;
    case NAME_EVENT_WORD:
    case NAME_ACTION_WORD:
        suggest_named(found, kind == NAME_EVENT_WORD ? ELEMENT_EVENT : ELEMENT_ACTION);
        suggest_tags(found);
        break;
    case NAME_ROLE:
        suggest_named(found, ELEMENT_ROLE);
        break;
    case NAME_STATUS:
        suggest_named(found, ELEMENT_STATUS);
        break;
    case NAME_CHOICE:
    case NAME_OPTION:
        suggest_options(found);
        break;
    case NAME_COLLECTION:
        suggest_words(found, field_spec(FIELD_EACH)->keywords);
        break;
    }
}

/* Parses the text before the word that is being typed, to learn what kind of name comes next. */
static void suggest_in_expression(Suggestions *found, const char *before, bool on_request)
{
    bool follows_dot = *found->word == '.';
    found->word += follows_dot;
    if (*found->word && !identifier_length(found->word)) {
        return;
    }
    g_autofree char *earlier = g_strndup(before, (size_t)(found->word - before));
    const Node *node = address_node(found->project, found->context->address);
    g_autoptr(GArray) names = expression_names(found->project, NULL, node, earlier);
    const Name *last = names->len > 0 ? &g_array_index(names, Name, names->len - 1) : NULL;
    const Name *next = last && last->length == 0 ? last : NULL;
    if (follows_dot && (!next || next->kind != NAME_TIE_TRAIT)) {
        return;
    }
    const Trait *leaf = *earlier
                            ? (next ? next->values : NULL)
                            : values_expected(found->project, NULL, node, found->context->field);
    if (leaf) {
        suggest_words(found, (const char *const *)leaf->values);
    }
    if (next) {
        suggest_names(found, next->kind, on_request);
    } else if (*found->word || on_request) {
        suggest_words(found, WORDS("above", "below", "at least", "at most", "and", "or", "is"));
    }
}

GPtrArray *find_suggestions(const Project *project, const SuggestionContext *context,
                            const char *before, bool on_request, size_t *start)
{
    bool by_word = context->type == VALUE_EXPRESSION || context->type == VALUE_NAMES;
    const char *word = by_word ? before + strlen(before) : before;
    while (word > before && (g_ascii_isalnum(word[-1]) || strchr("_.", word[-1]))) {
        word--;
    }
    Suggestions found = {project, context, word, g_ptr_array_new_with_free_func(g_free),
                         g_ptr_array_new_with_free_func(g_free)};
    if (context->type == VALUE_EXPRESSION) {
        suggest_in_expression(&found, before, on_request);
    } else if (*word || on_request) {
        suggest_ids(&found);
    }
    *start = (size_t)(found.word - before);
    g_ptr_array_extend_and_steal(found.first, found.rest);
    g_ptr_array_set_size(found.first, (gint)MIN(found.first->len, MOST_SUGGESTED));
    return found.first;
}

size_t suggestion_length(const SuggestionContext *context, const char *suggestion)
{
    bool is_call = context->type == VALUE_EXPRESSION && strchr(suggestion, '(') &&
                   !g_str_has_prefix(suggestion, OWN_TIE);
    return is_call ? strcspn(suggestion, "(") + 1 : strlen(suggestion);
}

/* ---- Names in place of ids ------------------------------------------------------------------ */

char *suggestion_words(const Project *project, const SuggestionContext *context, const char *before,
                       size_t start, const char *suggestion)
{
    const Node *node = address_node(project, context->address);
    Voice voice = voice_of(project, node);
    g_autofree char *bare = g_strndup(suggestion, strcspn(suggestion, "."));
    if (is_pronoun(bare) && strlen(suggestion) <= strlen(bare) + 1) {
        return subject_words(&voice, bare, suggestion[strlen(bare)] ? CASE_OWNER : CASE_OBJECT);
    }
    const Trait *trait = find_trait(project, voice.scope, suggestion);
    bool follows_subject = start > 0 && before[start - 1] == '.';
    if (context->type == VALUE_EXPRESSION && !follows_subject &&
        suggestion_length(context, suggestion) == strlen(suggestion) &&
        (trait || strchr(suggestion, '.'))) {
        return expression_words(project, node, suggestion);
    }
    const Named *named = trait ? &trait->named : NULL;
    for (Element kind = 0; !named && kind < ELEMENT_COUNT; kind++) {
        named = address_named(project, (Address){kind, .id = suggestion});
    }
    return named && named->name ? g_strdup(named->name) : NULL;
}

/* Returns the id of the only definition of these kinds that has this name, or null. A word that is
 * already an id stays what it is. */
static const char *id_named(const Project *project, const Element *kinds, const char *name)
{
    const char *id = NULL;
    guint count = 0;
    g_autofree char *wanted = g_utf8_casefold(name, -1);
    for (; *kinds != ELEMENT_COUNT; kinds++) {
        const Registry *registry = registry_of(project, *kinds);
        if (g_hash_table_contains(registry ? registry->by_id : project->tags, name)) {
            return NULL;
        }
        for (guint i = 0; registry && i < registry->list->len; i++) {
            const Named *named = registry->list->pdata[i];
            g_autofree char *own = named->name ? g_utf8_casefold(named->name, -1) : NULL;
            if (g_strcmp0(own, wanted) == 0 && count++ == 0) {
                id = named->id;
            }
        }
    }
    return count == 1 ? id : NULL;
}

static char *ids_in_expression(const Project *project, const Node *node, const char *text)
{
    GString *result = g_string_new(text);
    g_autoptr(GArray) names =
        expression_names(project, node ? scope_of_node(project, node) : NULL, node, text);
    for (guint i = names->len; i-- > 0;) {
        const Name *name = &g_array_index(names, Name, i);
        bool is_entity = name->kind == NAME_SUBJECT || name->kind == NAME_ENTITY_WORD;
        /* A scan takes a lone word that it does not know for a subject. */
        Element kinds[] = {is_entity ? ELEMENT_CHARACTER : kind_of_name(name->kind), ELEMENT_TAG,
                           name->kind == NAME_SUBJECT ? ELEMENT_TRAIT : ELEMENT_COUNT,
                           ELEMENT_COUNT};
        g_autofree char *word = g_strndup(name->start, name->length);
        const char *id = name->named || !*word ? NULL : id_named(project, kinds, word);
        if (id) {
            g_string_erase(result, name->start - text, (gssize)name->length);
            g_string_insert(result, name->start - text, id);
        }
    }
    return g_string_free(result, false);
}

char *ids_for_names(const Project *project, const SuggestionContext *context, const char *text)
{
    static const Element cast[] = {ELEMENT_CHARACTER, ELEMENT_COUNT};
    const Node *node = address_node(project, context->address);
    if (context->type == VALUE_EXPRESSION) {
        bool is_keyword = context->field == FIELD_START && same_id(text, "rest");
        return is_keyword ? g_strdup(text) : ids_in_expression(project, node, text);
    }
    if (!context->field || context->field == FIELD_SPAWN_ID || is_pronoun(text) ||
        (node && find_trait(project, scope_of_node(project, node), text))) {
        return g_strdup(text);
    }
    bool is_entity = context->type == VALUE_SUBJECT;
    const Element *kinds = is_entity ? cast : field_named_kinds(context->field);
    const char *whole = *text ? id_named(project, kinds, text) : NULL;
    if (whole || context->type != VALUE_NAMES) {
        return g_strdup(whole ? whole : text);
    }
    g_auto(GStrv) words = g_strsplit(text, " ", 0);
    for (char **word = words; *word; word++) {
        const char *id = **word ? id_named(project, kinds, *word) : NULL;
        if (id) {
            g_free(*word);
            *word = g_strdup(id);
        }
    }
    return g_strjoinv(" ", words);
}
