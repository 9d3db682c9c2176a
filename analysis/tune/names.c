/* Lists the numbers in a definition, under every name that leads to each. A name is the definition,
 * then any parts as an <override> would name them, then the attribute. */
#include "analysis/tune/parameter.h"
#include "compiler/expr/lexer.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"
#include "playtest/sim/preview.h"

typedef struct Lister {
    Pool *pool;
    const Compilation *compilation;
    GArray *numbers;
} Lister;

/* `at` has the name and path so far. */
static NamedNumber step_down(const Lister *lister, NamedNumber at, const char *name,
                             Selector selector)
{
    at.parameter.name = pool_printf(lister->pool, "%s.%s", at.parameter.name, name);
    at.parameter.path[at.parameter.depth++] = selector;
    return at;
}

static void add(const Lister *lister, NamedNumber at, const char *suffix, Field field, double value)
{
    at.parameter.name = pool_printf(lister->pool, "%s%s", at.parameter.name, suffix);
    at.parameter.field = field;
    at.parameter.start = value;
    g_array_append_val(lister->numbers, at);
}

/* ---- Attributes ------------------------------------------------------------------------------ */

/* A minus sign belongs to a number if it touches it, and touches no operand before it. */
static GArray *numbers_in(const char *formula)
{
    GArray *numbers = g_array_new(false, false, sizeof(Token));
    Token before = {TOKEN_END, .start = formula};
    for (Token token = token_at(formula); token.kind != TOKEN_END; token = token_after(token)) {
        Token number = token;
        if (token_is(before, "-") && before.start + before.length == token.start &&
            (before.start == formula || strchr(" (,", before.start[-1]))) {
            number = (Token){token.kind, before.start, before.length + token.length, -token.number};
        }
        if (token.kind == TOKEN_NUMBER) {
            g_array_append_val(numbers, number);
        }
        before = token;
    }
    return numbers;
}

static void list_formula(const Lister *lister, NamedNumber at, Field field, const char *formula)
{
    const char *name = field_spec(field)->name;
    g_autoptr(GArray) numbers = numbers_in(formula);
    for (guint i = 0; i < numbers->len; i++) {
        Token token = g_array_index(numbers, Token, i);
        NamedNumber number = at;
        number.parameter.formula = formula;
        number.parameter.offset = (uint32_t)(token.start - formula);
        number.parameter.length = (uint32_t)token.length;
        if (numbers->len == 1) {
            add(lister, number, pool_printf(lister->pool, ".%s", name), field, token.number);
            number.is_usual = false;
        }
        add(lister, number, pool_printf(lister->pool, ".%s[%u]", name, i + 1), field, token.number);
    }
}

static bool has_default(Field field)
{
    const FieldSpec *spec = field_spec(field);
    if (spec->type == VALUE_EXPRESSION) {
        return spec->fallback != 0 || field == FIELD_COOLDOWN;
    }
    return !spec->has_no_default && !spec->required;
}

/* `attribute` is null if it is not written. */
static void list_attribute(const Lister *lister, NamedNumber at, Field field,
                           const Attribute *attribute)
{
    const FieldSpec *spec = field_spec(field);
    bool is_formula = spec->type == VALUE_EXPRESSION;
    if (!is_formula && spec->type != VALUE_NUMBER && spec->type != VALUE_SECONDS) {
        return;
    }
    double value = attribute ? attribute->number : spec->fallback;
    if (attribute && is_formula &&
        number_parse(attribute->text, NUMBER_TIME, &value) != NUMBER_OK) {
        list_formula(lister, at, field, attribute->text);
    } else if (attribute || has_default(field)) {
        at.is_usual &= attribute != NULL || strcmp(spec->name, "weight") == 0;
        add(lister, at, pool_printf(lister->pool, ".%s", spec->name), field, value);
    }
}

/* ---- Parts ----------------------------------------------------------------------------------- */

static void list_node(const Lister *lister, NamedNumber at, const Node *node, GPtrArray *parts);

static guint count_called(const GPtrArray *parts, Element element, const char *text)
{
    guint count = 0;
    FOR_EACH (const Node, part, parts) {
        const Attribute *key = node_key(part);
        count += part->element == element && ((key && same_id(key->text, text)) ||
                                              same_id(node_text(part, FIELD_NAME, ""), text));
    }
    return count;
}

/* An override would take a key of digits for the part's number. */
static bool can_select(const GPtrArray *parts, const Node *part, const char *text)
{
    return text && text[strspn(text, "0123456789")] &&
           count_called(parts, part->element, text) == 1;
}

static void list_part(const Lister *lister, NamedNumber at, const GPtrArray *parts, guint index)
{
    const Node *part = parts->pdata[index];
    const char *kind = element_spec(part->element)->name;
    guint number = 1;
    for (guint i = 0; i < index; i++) {
        number += ((const Node *)parts->pdata[i])->element == part->element;
    }
    const Attribute *key = node_key(part);
    /* A key with a number in it would change when that number is varied. */
    g_autoptr(GArray) in_key = numbers_in(key ? key->text : "");
    bool is_keyed = key && (field_spec(key->field)->type != VALUE_EXPRESSION || in_key->len == 0);
    const char *names[] = {node_text(part, FIELD_NAME, NULL), is_keyed ? key->text : NULL,
                           pool_printf(lister->pool, "%s[%u]", kind, number)};
    Selector selector = {ELEMENT_OVERRIDE, kind, pool_printf(lister->pool, "%u", number)};
    for (size_t i = 2; i-- > 0;) {
        names[i] = can_select(parts, part, names[i]) ? names[i] : NULL;
        selector.text = names[i] ? names[i] : selector.text;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i]) {
            list_node(lister, step_down(lister, at, names[i], selector), part,
                      pool_list(lister->pool));
            at.is_usual = false;
        }
    }
}

/* What judges a play is not for tuning. A character's own sets are listed with its other traits. */
static bool is_tunable(const Node *parent, const Node *part)
{
    return can_override(parent->element, part->element) && part->element != ELEMENT_EXPECT &&
           part->element != ELEMENT_TALLY &&
           !(part->element == ELEMENT_SET && parent->parent->element == ELEMENT_MIEN);
}

/* `parts` is empty, or has those that are not among the node's children. */
static void list_node(const Lister *lister, NamedNumber at, const Node *node, GPtrArray *parts)
{
    at.parameter.node = node->original ? node->original : node;
    for (const Field *field = element_spec(node->element)->fields; *field; field++) {
        if (node->element != ELEMENT_SCENARIO || strcmp(field_spec(*field)->name, "share") != 0) {
            list_attribute(lister, at, *field, node_attribute(node, *field));
        }
    }
    for (Node *child = node->first_child; child; child = child->next) {
        if (is_tunable(node, child)) {
            g_ptr_array_add(parts, child);
        }
    }
    for (guint i = 0; at.parameter.depth <= MOST_PARTS && i < parts->len; i++) {
        list_part(lister, at, parts, i);
    }
}

/* ---- Definitions ----------------------------------------------------------------------------- */

static void list_trait(const Lister *lister, NamedNumber at, const Trait *trait)
{
    for (const Field *field = element_spec(ELEMENT_TRAIT)->fields; *field; field++) {
        const Attribute *attribute = trait_attribute(trait, *field);
        NamedNumber number = at;
        bool is_plain =
            !attribute || number_parse(attribute->text, NUMBER_PLAIN, &(double){0}) == NUMBER_OK;
        if ((*field == FIELD_START || *field == FIELD_REST) && is_plain) {
            number.parameter.least = trait->min;
            number.parameter.most = trait->max;
        }
        if (*field == FIELD_START && !attribute && trait->form == MIEN_LEAF) {
            add(lister, number, ".start", *field, trait->start);
        } else {
            list_attribute(lister, number, *field, attribute);
        }
    }
    for (uint32_t i = 0; i < trait->link_count; i++) {
        const char *to = trait->links[i].to->named.id;
        add(lister, step_down(lister, at, to, (Selector){ELEMENT_LINK, "to", to}), ".weight",
            FIELD_LINK_WEIGHT, trait->links[i].weight);
    }
    for (uint32_t i = 0; i < trait->influence_count; i++) {
        const char *from = trait->influences[i].from->named.id;
        add(lister, step_down(lister, at, from, (Selector){ELEMENT_INFLUENCE, "from", from}),
            ".weight", FIELD_INFLUENCE_WEIGHT, trait->influences[i].weight);
    }
}

typedef struct CharacterLister {
    const Lister *lister;
    NamedNumber at;
    const Character *character;
} CharacterLister;

static void list_character_traits(const Subject *subject, void *data)
{
    const CharacterLister *of = data;
    mien_scope scope = of->character->is_thing ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS;
    FOR_EACH (const Trait, trait, of->lister->compilation->project->numbered) {
        const char *id = trait->named.id;
        if (trait->model->scope != scope || trait->form == MIEN_FORMULA || trait->values) {
            continue;
        }
        NamedNumber at = step_down(of->lister, of->at, id, (Selector){ELEMENT_SET, "trait", id});
        double value = subject_value(subject, mien_id_of(id));
        at.is_usual = false;
        for (uint32_t i = 0; i < of->character->set_count; i++) {
            at.is_usual |= of->character->sets[i].trait == trait;
            value = of->character->sets[i].trait == trait ? of->character->sets[i].value : value;
        }
        at.parameter.least = trait->min;
        at.parameter.most = trait->max;
        add(of->lister, at, "", FIELD_VALUE, value);
    }
}

static const Node *as_compiled(const Node *node)
{
    return node->merged ? node->merged : node;
}

void list_numbers(Pool *pool, const Compilation *compilation, const Named *definition,
                  Element element, const char *title, GArray *numbers)
{
    const Lister lister = {pool, compilation, numbers};
    Selector whole = {ELEMENT_OVERRIDE, element_spec(element)->name, definition->id};
    NamedNumber at = {{title, {whole}, .depth = 1}, true};
    GPtrArray *rows = pool_list(pool);
    FOR_EACH (const Node, row, compilation->project->line_rows) {
        if (row->parent == definition->node) {
            g_ptr_array_add(rows, (void *)as_compiled(row));
        }
    }
    if (element == ELEMENT_TRAIT) {
        list_trait(&lister, at, (const Trait *)definition);
    } else if (definition->node) {
        list_node(&lister, at, as_compiled(definition->node), rows);
    }
    if (registry_of(compilation->project, element) == &compilation->project->characters) {
        Preview preview = {compilation->blob, mien_id_of(definition->id), .seed = 1};
        preview_each(&preview, list_character_traits,
                     &(CharacterLister){&lister, at, (const Character *)definition});
    }
}
