#include "editor/model/offers.h"

#include "compiler/edit/mentions.h"
#include "compiler/edit/references.h"
#include "compiler/expr/expression.h"
#include "compiler/expr/lexer.h"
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

/* What stands before the word that is being typed. */
typedef struct Lead {
    Token last;
    Token subject; /* what comes before the last `is` */
    bool follows_is;
    Token call; /* the name of the innermost call that is still open */
    int argument;
} Lead;

static Lead read_lead(const char *text)
{
    Lead lead = {.last = token_at(""), .subject = token_at(""), .call = token_at("")};
    g_autoptr(GArray) outer = g_array_new(false, false, sizeof(Lead));
    for (Token token = token_at(text); token.kind != TOKEN_END; token = token_after(token)) {
        if (token_is(token, "(")) {
            g_array_append_val(outer, lead);
            lead.call = lead.last;
            lead.argument = 0;
        } else if (token_is(token, ")") && outer->len > 0) {
            lead = g_array_index(outer, Lead, outer->len - 1);
            g_array_set_size(outer, outer->len - 1);
        }
        lead.argument += token_is(token, ",");
        lead.subject = token_is(token, "is") ? lead.last : lead.subject;
        lead.follows_is = token_is(token, "is") || (lead.follows_is && token_is(token, "not"));
        lead.last = token;
    }
    return lead;
}

static bool is_any(Token token, const char *const *words)
{
    while (*words && !token_is(token, *words)) {
        words++;
    }
    return *words != NULL;
}

static void offer_traits(Offers *offers, mien_scope scope, const char *prefix)
{
    FOR_EACH (const Trait, trait, offers->project->traits.list) {
        if (trait->model->scope == scope) {
            const char *spelling = trait_spelling(offers, trait);
            offer(offers, spelling == trait->named.id ? prefix : "", spelling);
        }
    }
}

static void offer_after_is(Offers *offers, Token subject)
{
    if (token_is(subject, ")")) {
        offer_named(offers, ELEMENT_ROLE);
        return;
    }
    if (is_any(subject, WORDS("event", "it"))) {
        offer_named(offers, ELEMENT_EVENT);
    }
    offer_tags(offers);
    if (!token_is(subject, "event")) {
        offer_words(offers, WORDS("character", "thing", "self", "target"));
        offer_named(offers, ELEMENT_CHARACTER);
    }
}

/* False if the argument is a number like any other. */
static bool offer_argument(Offers *offers, Lead lead)
{
    if (token_is(lead.call, "score")) {
        FOR_EACH (const Choice, choice, offers->project->choices.list) {
            FOR_EACH (const Named, option, choice->options) {
                offer(offers, "", option->id ? option->id : choice->named.id);
            }
        }
    } else if (token_is(lead.call, "doing") && lead.argument == 1) {
        offer_named(offers, ELEMENT_ACTION);
        offer_tags(offers);
    } else if (is_any(lead.call,
                      WORDS("tie", "tied", "distance", "sees", "busy", "users", "doing"))) {
        offer_subjects(offers);
    } else if (is_any(lead.call, WORDS("any", "count", "sum")) && lead.argument == 0) {
        offer_words(offers, field_spec(FIELD_EACH)->keywords);
    } else {
        return false;
    }
    return true;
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

static void offer_in_expression(Offers *offers, const char *before, bool on_request)
{
    g_autofree char *earlier = g_strndup(before, (size_t)(offers->word - before));
    Lead lead = read_lead(earlier);
    bool is_operator =
        is_any(lead.last, WORDS("and", "or", "not", "above", "below", "least", "most"));
    bool follows_operand = token_is(lead.last, ")") || lead.last.kind == TOKEN_NUMBER ||
                           (lead.last.kind == TOKEN_NAME && !is_operator);
    if (*offers->word == '.' && token_is(lead.last, ")")) {
        offers->word++;
        offer_traits(offers, MIEN_OF_TIES, "");
    } else if (*offers->word && !identifier_length(offers->word)) {
        return;
    } else if (lead.follows_is) {
        offer_after_is(offers, lead.subject);
    } else if (follows_operand) {
        if (*offers->word || on_request) {
            offer_words(offers, WORDS("above", "below", "at least", "at most", "and", "or", "is"));
        }
    } else if (!offer_argument(offers, lead) && !offer_member(offers) &&
               (*offers->word || on_request)) {
        offer_operands(offers);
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
