#include "editor/model/offers.h"

#include "compiler/edit/references.h"
#include "compiler/expr/expression.h"
#include "compiler/expr/names.h"
#include "compiler/model/scenario.h"
#include "compiler/source/text.h"
#include "editor/model/snapshot.h"

enum { MOST_OFFERED = 8 };

#define OWN_TIE "tie(self, target)."
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Offers {
    const Project *project;
    const OfferPlace *place;
    const char *word;
    GPtrArray *first; /* those that start with the word, or whose last part does */
    GPtrArray *rest;  /* those that only hold it */
} Offers;

static bool starts_with(const char *text, const char *start)
{
    return g_ascii_strncasecmp(text, start, strlen(start)) == 0;
}

static void offer(Offers *offers, const char *prefix, const char *id)
{
    const char *dot = strchr(id, '.');
    bool leads = starts_with(id, offers->word) || (dot && starts_with(dot + 1, offers->word));
    GPtrArray *list = leads ? offers->first : offers->rest;
    if (list->len < MOST_OFFERED && text_matches(id, offers->word)) {
        g_autofree char *whole = g_strconcat(prefix, id, NULL);
        if (!g_ptr_array_find_with_equal_func(list, whole, g_str_equal, NULL)) {
            g_ptr_array_add(list, g_steal_pointer(&whole));
        }
    }
}

/* The language's own words are short, so only their starts count. */
static void offer_words(Offers *offers, const char *const *words)
{
    for (; *words; words++) {
        if (starts_with(*words, offers->word)) {
            g_ptr_array_add(offers->first, g_strdup(*words));
        }
    }
}

static void offer_tags(Offers *offers)
{
    g_autoptr(GList) tags =
        g_list_sort(g_hash_table_get_keys(offers->project->tags), (GCompareFunc)g_ascii_strcasecmp);
    for (const GList *tag = tags; tag; tag = tag->next) {
        offer(offers, "", tag->data);
    }
}

static bool suits_owner(const OfferPlace *place, Element element, const Named *named)
{
    if (element == ELEMENT_RULE) {
        return node_attribute(named->node, FIELD_RULE_ID) != NULL;
    }
    if (!place->has_owner || (element != ELEMENT_CHARACTER && element != ELEMENT_TRAIT)) {
        return true;
    }
    return place->owner == (element == ELEMENT_TRAIT
                                ? ((const Trait *)named)->model->scope
                                : scope_of_character((const Character *)named));
}

static const char *trait_spelling(const Offers *offers, const Trait *trait)
{
    const char *scope = offers->place->scope;
    bool is_own = scope && !strchr(offers->word, '.') && same_id(trait->model->named.id, scope);
    return is_own ? own_id(&trait->named) : trait->named.id;
}

static void offer_named(Offers *offers, Element element)
{
    FOR_EACH (const Named, named, registry_of(offers->project, element)->list) {
        if (suits_owner(offers->place, element, named)) {
            offer(offers, "",
                  element == ELEMENT_TRAIT ? trait_spelling(offers, (const Trait *)named)
                                           : named->id);
        }
    }
}

static void offer_parts_under(Offers *offers, const Node *parent, Element element)
{
    for (const Node *node = parent->first_child; node; node = node->next) {
        bool fits = node->element == element ||
                    (element == ELEMENT_SPAWN && node->element == ELEMENT_CROWD) ||
                    (element == ELEMENT_TALLY && node->element == ELEMENT_EXPECT);
        const char *id = node_text(node, field_named(node->element, "id"), NULL);
        id = id ? id : node_text(node, FIELD_SPAWN_WHO, NULL);
        if (fits && id) {
            offer(offers, "", id);
        }
        offer_parts_under(offers, node, element);
    }
}

/* Places, spawns or tallies, if the field is in a scenario: its own and those that it inherits. */
static void offer_parts(Offers *offers, Element element)
{
    Address address = offers->place->address;
    const Scenario *scenario = address.element == ELEMENT_SCENARIO
                                   ? (const Scenario *)address_named(offers->project, address)
                                   : NULL;
    for (int depth = 0; scenario && depth < MAX_DEPTH; depth++, scenario = scenario->like) {
        offer_parts_under(offers, scenario->named.node, element);
    }
}

static void offer_subjects(Offers *offers)
{
    offer_words(offers, WORDS("self", "target", "actor", "source", "it"));
    offer_parts(offers, ELEMENT_SPAWN);
    FOR_EACH (const Character, character, offers->project->characters.list) {
        if (!character->is_archetype && is_identifier(character->named.id)) {
            offer(offers, "", character->named.id);
        }
    }
}

static void offer_ids(Offers *offers)
{
    static const Element by_type[VALUE_EXPRESSION + 1] = {[VALUE_TRAIT] = ELEMENT_TRAIT,
                                                          [VALUE_CHARACTER] = ELEMENT_CHARACTER,
                                                          [VALUE_POPULATION] = ELEMENT_POPULATION,
                                                          [VALUE_ACTION] = ELEMENT_ACTION};
    const OfferPlace *place = offers->place;
    if (place->type == VALUE_SUBJECT) {
        offer_subjects(offers);
        return;
    }
    if (by_type[place->type]) {
        offer_named(offers, by_type[place->type]);
        return;
    }
    for (Element element = 1; place->field && element < ELEMENT_COUNT; element++) {
        if (!field_names(place->field, element) || place->field == FIELD_SPAWN_ID) {
            continue;
        }
        if (element == ELEMENT_TAG) {
            offer_tags(offers);
        } else if (registry_of(offers->project, element)) {
            offer_named(offers, element);
        } else {
            offer_parts(offers, element);
        }
    }
}

/* ---- In an expression ----------------------------------------------------------------------- */

static void offer_traits(Offers *offers, mien_scope scope, const char *prefix)
{
    FOR_EACH (const Trait, trait, offers->project->traits.list) {
        if (trait->model->scope == scope) {
            const char *spelling = trait_spelling(offers, trait);
            offer(offers, spelling == trait->named.id ? prefix : "", spelling);
        }
    }
}

static void offer_options(Offers *offers)
{
    FOR_EACH (const Choice, choice, offers->project->choices.list) {
        FOR_EACH (const Named, option, choice->options) {
            offer(offers, "", option->id ? option->id : choice->named.id);
        }
    }
}

/* What follows a subject and its dot, which are passed over. False if the word has no subject. */
static bool offer_member(Offers *offers)
{
    const char *dot = strchr(offers->word, '.');
    g_autofree char *subject = dot ? g_strndup(offers->word, (size_t)(dot - offers->word)) : NULL;
    if (!subject || !(is_pronoun(subject) ||
                      (g_hash_table_contains(offers->project->characters.by_id, subject) &&
                       !g_hash_table_contains(offers->project->models.by_id, subject)))) {
        return false;
    }
    offers->word = dot + 1;
    if (same_id(subject, "it") && offer_member(offers)) {
        return true;
    }
    if (same_id(subject, "event") || same_id(subject, "it")) {
        offer_words(offers, WORDS("amount", "confidence", "age"));
    }
    if (same_id(subject, "world")) {
        offer_traits(offers, MIEN_OF_WORLD, "");
    } else if (!same_id(subject, "event")) {
        const Node *definition =
            node_definition(address_node(offers->project, offers->place->address));
        const char *aim =
            definition ? node_text(definition, field_named(definition->element, "target"), "") : "";
        bool is_thing = same_id(subject, "target") && same_id(aim, "thing");
        offer_traits(offers, is_thing ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS, "");
        offer_traits(offers, is_thing ? MIEN_OF_CHARACTERS : MIEN_OF_THINGS, "");
    }
    return true;
}

static void offer_operands(Offers *offers)
{
    offer_words(offers, *offers->word ? WORDS("target.", "actor.", "self.", "world.", "event.")
                                      : WORDS("target."));
    offer_traits(offers, MIEN_OF_CHARACTERS, "");
    offer_traits(offers, MIEN_OF_TIES, OWN_TIE);
    offer_traits(offers, MIEN_OF_THINGS, offers->place->scope ? "" : "target.");
    offer_traits(offers, MIEN_OF_WORLD, "");
    for (size_t i = 0; offers->place->field != FIELD_EFFECT_TO && function_usage(i); i++) {
        offer_words(offers, WORDS(function_usage(i)));
    }
}

static void offer_names(Offers *offers, NameKind kind, bool on_request)
{
    switch (kind) {
    case NAME_TRAIT:
    case NAME_TALLY:
        if (!offer_member(offers) && (*offers->word || on_request)) {
            offer_operands(offers);
        }
        break;
    case NAME_TIE_TRAIT:
        offer_traits(offers, MIEN_OF_TIES, "");
        break;
    case NAME_SUBJECT:
        offer_subjects(offers);
        break;
    case NAME_ENTITY_WORD:
        offer_tags(offers);
        offer_words(offers, WORDS("character", "thing", "self", "target"));
        offer_named(offers, ELEMENT_CHARACTER);
        break;
    case NAME_EVENT_WORD:
    case NAME_ACTION_WORD:
        offer_named(offers, kind == NAME_EVENT_WORD ? ELEMENT_EVENT : ELEMENT_ACTION);
        offer_tags(offers);
        break;
    case NAME_ROLE:
        offer_named(offers, ELEMENT_ROLE);
        break;
    case NAME_CHOICE:
    case NAME_OPTION:
        offer_options(offers);
        break;
    case NAME_COLLECTION:
        offer_words(offers, field_spec(FIELD_EACH)->keywords);
        break;
    }
}

/* Parses the text before the word that is being typed, to learn what kind of name comes next. */
static void offer_in_expression(Offers *offers, const char *before, bool on_request)
{
    bool follows_dot = *offers->word == '.';
    offers->word += follows_dot;
    if (*offers->word && !identifier_length(offers->word)) {
        return;
    }
    g_autofree char *earlier = g_strndup(before, (size_t)(offers->word - before));
    const Node *node = address_node(offers->project, offers->place->address);
    g_autoptr(GArray) names = expression_names(offers->project, NULL, node, earlier);
    const Name *last = names->len > 0 ? &g_array_index(names, Name, names->len - 1) : NULL;
    const Name *next = last && last->length == 0 ? last : NULL;
    if (follows_dot && (!next || next->kind != NAME_TIE_TRAIT)) {
        return;
    }
    if (next) {
        offer_names(offers, next->kind, on_request);
    } else if (*offers->word || on_request) {
        offer_words(offers, WORDS("above", "below", "at least", "at most", "and", "or", "is"));
    }
}

GPtrArray *find_offers(const Project *project, const OfferPlace *place, const char *before,
                       bool on_request, size_t *start)
{
    bool by_word = place->type == VALUE_EXPRESSION || place->type == VALUE_NAMES;
    const char *word = by_word ? before + strlen(before) : before;
    while (word > before && (g_ascii_isalnum(word[-1]) || strchr("_.", word[-1]))) {
        word--;
    }
    Offers offers = {project, place, word, g_ptr_array_new_with_free_func(g_free),
                     g_ptr_array_new_with_free_func(g_free)};
    if (place->type == VALUE_EXPRESSION) {
        offer_in_expression(&offers, before, on_request);
    } else if (*word || on_request) {
        offer_ids(&offers);
    }
    *start = (size_t)(offers.word - before);
    g_ptr_array_extend_and_steal(offers.first, offers.rest);
    g_ptr_array_set_size(offers.first, (gint)MIN(offers.first->len, MOST_OFFERED));
    return offers.first;
}

size_t offer_length(const OfferPlace *place, const char *offer)
{
    bool is_call =
        place->type == VALUE_EXPRESSION && strchr(offer, '(') && !g_str_has_prefix(offer, OWN_TIE);
    return is_call ? strcspn(offer, "(") + 1 : strlen(offer);
}
