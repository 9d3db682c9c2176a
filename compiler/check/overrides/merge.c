/* Applies overrides to a node: attributes replace, and children add to it or change its parts. */
#include "compiler/check/overrides/merge.h"

#include "compiler/check/overrides/precedence.h"
#include "compiler/check/shared.h"
#include "compiler/expr/curves.h"
#include "compiler/source/text.h"

Attribute attribute_moved(const Attribute *attribute, const Node *to)
{
    Attribute moved = *attribute;
    moved.node = to;
    moved.written_in = attribute_writer(attribute);
    return moved;
}

Node *copy_tree(Pool *pool, const Node *node, Node *parent)
{
    Node *copy = pool_copy(pool, node, sizeof *node);
    copy->original = node->original ? node->original : node;
    copy->parent = parent;
    copy->first_child = copy->next = NULL;
    copy->attributes = POOL_NEW(pool, Attribute, node->attribute_count);
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        copy->attributes[i] = attribute_moved(&node->attributes[i], copy);
    }
    Node **end = &copy->first_child;
    for (const Node *child = node->first_child; child; child = child->next) {
        if (child->element != ELEMENT_NOTE) {
            *end = copy_tree(pool, child, copy);
            end = &(*end)->next;
        }
    }
    return copy;
}

/* ---- Lists ---------------------------------------------------------------------------------- */

static bool is_signed(const char *word)
{
    return *word == '+' || *word == '-';
}

bool is_list_edit(const Attribute *list)
{
    g_auto(GStrv) words = list_words(field_spec(list->field)->type == VALUE_NAMES ? list : NULL);
    char **word = words;
    while (*word && !is_signed(*word)) {
        word++;
    }
    return *word != NULL;
}

static gboolean is_same_word(const void *a, const void *b)
{
    return same_id(a, b);
}

const char *list_after_edit(Builder *builder, const Attribute *unedited, const Attribute *list,
                            const Attribute *edit)
{
    g_auto(GStrv) first_words = list_words(unedited);
    g_auto(GStrv) before = list_words(list);
    g_auto(GStrv) changes = list_words(edit);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (char **word = before; *word; word++) {
        g_ptr_array_add(words, *word);
    }
    for (char **change = changes; *change; change++) {
        guint at = 0;
        bool is_there = g_ptr_array_find_with_equal_func(words, *change + 1, is_same_word, &at);
        if (!is_signed(*change) || !(*change)[1]) {
            hint(report(builder->diagnostics, attribute_place(edit), CODE_BAD_VALUE,
                        "'%s' neither adds a word nor removes one", *change),
                 "start every word with + or -, or else none, to replace the whole list");
        } else if (**change == '+' && !is_there) {
            g_ptr_array_add(words, *change + 1);
        } else if (**change == '-' && is_there) {
            g_ptr_array_remove_index(words, at);
        } else if (**change == '-' && !has_word(first_words, *change + 1)) {
            hint(report(builder->diagnostics, attribute_place(edit), CODE_NO_EFFECT,
                        "'%s' has no '%s' to remove", attribute_name(edit), *change + 1),
                 "check the spelling; what a character or thing inherits is removed from its "
                 "parent");
        }
    }
    g_ptr_array_add(words, NULL);
    return pool_own(builder->pool, g_strjoinv(" ", (char **)words->pdata), g_free);
}

/* ---- Claims --------------------------------------------------------------------------------- */

/* Whether writing `newer` does away with an earlier value of `older`. */
static bool displaces(const Attribute *newer, Field older)
{
    static const Field alternatives[][2] = {
        {FIELD_ADD, FIELD_ASSIGN},    {FIELD_HALF_LIFE, FIELD_RATE},
        {FIELD_ON, FIELD_WHEN},       {FIELD_LASTS, FIELD_WHILE},
        {FIELD_HAPPENS, FIELD_NEVER}, {FIELD_SPAWN_WHO, FIELD_POPULATION},
    };
    if (newer->field == FIELD_CURVE && older >= FIELD_AT && older <= FIELD_POINTS) {
        return !shape_has(*newer->text ? (mien_shape)newer->number : MIEN_LINEAR, older);
    }
    for (size_t i = 0; *newer->text && i < 2 * G_N_ELEMENTS(alternatives); i++) {
        if (alternatives[i / 2][i % 2] == newer->field && alternatives[i / 2][1 - i % 2] == older) {
            return true;
        }
    }
    return newer->field == older && !is_list_edit(newer);
}

static void claim(Merge *merge, const Node *node, const Attribute *attribute)
{
    GPtrArray *claims = g_hash_table_lookup(merge->claims, node);
    if (!claims) {
        claims = g_ptr_array_new();
        g_hash_table_insert(merge->claims, (void *)node, claims);
    }
    for (guint i = claims->len; i-- > 0;) {
        const Attribute *older = claims->pdata[i];
        if (displaces(attribute, older->field) &&
            outranks(merge->builder, attribute->node, older->node)) {
            g_ptr_array_remove_index(claims, i);
        } else if (displaces(older, attribute->field) &&
                   outranks(merge->builder, older->node, attribute->node)) {
            return;
        }
    }
    g_ptr_array_add(claims, (void *)attribute);
}

/* The first claim that gives the field a whole value, or null. `claims` may be null. */
static const Attribute *first_claim(const GPtrArray *claims, Field field)
{
    for (guint i = 0; claims && i < claims->len; i++) {
        const Attribute *attribute = claims->pdata[i];
        if (attribute->field == field && !is_list_edit(attribute)) {
            return attribute;
        }
    }
    return NULL;
}

/* What has an `off` of its own stays, so that whatever names it still compiles. */
bool is_removed(const Merge *merge, const Node *part)
{
    const Attribute *off = first_claim(g_hash_table_lookup(merge->claims, part), FIELD_OFF);
    return off && off->number != 0 && field_named(part->element, "off") == FIELD_END;
}

/* ---- Gathering ------------------------------------------------------------------------------ */

/* A new part claims its own attributes, so another mod cannot change them unnoticed. */
static void mark_added(Merge *merge, Node *part)
{
    g_hash_table_add(merge->added, part);
    for (uint32_t i = 0; i < part->attribute_count; i++) {
        claim(merge, part, &part->attributes[i]);
    }
    for (Node *child = part->first_child; child; child = child->next) {
        mark_added(merge, child);
    }
}

static void add_part(Merge *merge, Node *parent, Node *part)
{
    Node **end = &parent->first_child;
    while (*end) {
        end = &(*end)->next;
    }
    *end = part;
    part->parent = parent;
    part->next = NULL;
    mark_added(merge, part);
}

/* `change` is an <override>, or an element that repeats one that is already there. */
static void apply(Merge *merge, Node *node, Node *change)
{
    const Attribute *naming =
        change->element == ELEMENT_OVERRIDE ? override_selector(change) : node_key(change);
    change->target = node;
    for (uint32_t i = 0; i < change->attribute_count; i++) {
        if (&change->attributes[i] != naming && change->attributes[i].field != FIELD_SOURCE) {
            claim(merge, node, &change->attributes[i]);
        }
    }
    Node *next = NULL;
    for (Node *child = g_steal_pointer(&change->first_child); child; child = next) {
        next = child->next;
        bool is_nested = child->element == ELEMENT_OVERRIDE;
        Node *part =
            is_nested ? select_part(merge, node, child) : find_counterpart(merge, node, child);
        if (part) {
            apply(merge, part, child);
        } else if (!is_nested && child->element != ELEMENT_NOTE) {
            add_part(merge, node, child);
        }
    }
}

/* ---- Settling ------------------------------------------------------------------------------- */

static bool is_displaced(const GPtrArray *claims, Field field)
{
    FOR_EACH (const Attribute, attribute, claims) {
        if (displaces(attribute, field)) {
            return true;
        }
    }
    return false;
}

/* Empty text takes the attribute away, so that it has its default. */
static void put_attribute(Node *node, const Attribute *attribute, const char *text)
{
    Attribute *old = (Attribute *)node_written(node, attribute->field);
    if (old) {
        *old = node->attributes[--node->attribute_count];
    }
    if (*text || attribute->invalid) {
        node->attributes[node->attribute_count] = attribute_moved(attribute, node);
        node->attributes[node->attribute_count++].text = text;
    }
}

static void report_rivals(const Merge *merge, const Node *node, const Attribute *attribute,
                          const Attribute *rival)
{
    bool is_part = node->parent && !is_definition(node->parent->element, node->element);
    g_autofree char *part = g_strdup_printf("this <%s> of ", element_spec(node->element)->name);
    g_autofree char *what =
        g_strdup_printf("'%s' of %s%s", attribute_name(attribute), is_part ? part : "", merge->id);
    report_competing(merge->builder, attribute_name_place(attribute), attribute_place(rival), what);
}

static void settle_attributes(const Merge *merge, Node *node, const GPtrArray *claims)
{
    Builder *builder = merge->builder;
    const Node before = *node;
    node->attributes = POOL_NEW(builder->pool, Attribute, before.attribute_count + claims->len);
    node->attribute_count = 0;
    for (uint32_t i = 0; i < before.attribute_count; i++) {
        if (!is_displaced(claims, before.attributes[i].field)) {
            node->attributes[node->attribute_count++] = before.attributes[i];
        }
    }
    FOR_EACH (const Attribute, attribute, claims) {
        const Attribute *first = first_claim(claims, attribute->field);
        if (attribute == first) {
            put_attribute(node, attribute, attribute->text);
        } else if (!is_list_edit(attribute) && !say_the_same(first, attribute)) {
            report_rivals(merge, node, attribute, first);
        }
    }
    FOR_EACH (const Attribute, edit, claims) {
        if (is_list_edit(edit)) {
            const Attribute *whole = first_claim(claims, edit->field);
            whole = whole ? whole : node_written(&before, edit->field);
            put_attribute(node, edit,
                          list_after_edit(builder, whole, node_written(node, edit->field), edit));
        }
    }
}

static void settle(const Merge *merge, Node *node)
{
    const GPtrArray *claims = g_hash_table_lookup(merge->claims, node);
    if (claims) {
        settle_attributes(merge, node, claims);
    }
    for (Node **link = &node->first_child; *link;) {
        if (is_removed(merge, *link)) {
            *link = (*link)->next;
        } else {
            settle(merge, *link);
            link = &(*link)->next;
        }
    }
}

void merge_overrides(Builder *builder, Node *node, const char *id, const GPtrArray *overrides)
{
    g_autoptr(GHashTable) claims =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    Merge merge = {builder, id, claims, added};
    FOR_EACH (Node, override, overrides) {
        apply(&merge, node, override);
    }
    settle(&merge, node);
}
