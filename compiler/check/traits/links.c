/* Resolves each trait's links, applies overrides to them, and decides the trait's form. */
#include "compiler/check/overrides/precedence.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"

typedef struct Linker {
    Builder *builder;
    Trait *trait;
    GArray *links;       /* of Link */
    GHashTable *places;  /* from a sub-trait to its index in `links` plus one */
    GHashTable *changes; /* from a sub-trait to the Node that overrides its link */
} Linker;

static bool read_link(Linker *linker, const Node *node, Link *link)
{
    const Attribute *to = node_attribute(node, FIELD_LINK_TO);
    *link = (Link){node, NULL, node_number(node, FIELD_LINK_WEIGHT)};
    if (to) {
        link->to =
            resolve_trait(linker->builder, linker->trait->model, to->text, attribute_place(to));
    }
    const Attribute *weight = node_written(node, FIELD_LINK_WEIGHT);
    linker->trait->broken |= !link->to || (weight && weight->invalid);
    return link->to != NULL;
}

static Link *find_link(const Linker *linker, const Trait *to)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(linker->places, to));
    return place ? &g_array_index(linker->links, Link, place - 1) : NULL;
}

static void append_link(Linker *linker, Link link)
{
    g_array_append_val(linker->links, link);
    g_hash_table_insert(linker->places, link.to, GUINT_TO_POINTER(linker->links->len));
}

static void add_own_link(Linker *linker, Link link)
{
    if (find_link(linker, link.to)) {
        hint(report(linker->builder->diagnostics, node_place(link.node), CODE_REPEATED,
                    "%s links to %s more than once", linker->trait->named.id, link.to->named.id),
             "both links count; make them one, with the weight that you mean");
    }
    append_link(linker, link);
}

/* False if another override has changed this link already, which is an error unless they agree. */
static bool claim_change(Linker *linker, Link change)
{
    const Node *earlier = g_hash_table_lookup(linker->changes, change.to);
    if (!earlier) {
        g_hash_table_insert(linker->changes, change.to, (void *)change.node);
        return true;
    }
    if (earlier->element != change.node->element ||
        node_number(earlier, FIELD_LINK_WEIGHT) != change.weight) {
        g_autofree char *what =
            g_strdup_printf("the link from %s to %s", linker->trait->named.id, change.to->named.id);
        report_competing(linker->builder, node_place(change.node), node_place(earlier), what);
    }
    return false;
}

static void change_link(Linker *linker, Link change)
{
    if (change.node->element == ELEMENT_LINK) {
        Link *old = find_link(linker, change.to);
        if (old) {
            *old = change;
        } else {
            append_link(linker, change);
        }
    } else if (!find_link(linker, change.to)) {
        hint(report(linker->builder->diagnostics, node_place(change.node), CODE_NO_EFFECT,
                    "%s has no link to %s", linker->trait->named.id, change.to->named.id),
             "delete this <unlink>");
    }
}

/* An override of a link replaces every link that the trait had to that sub-trait. */
static bool survives(const Linker *linker, const Link *link)
{
    const Node *change = g_hash_table_lookup(linker->changes, link->to);
    return !change || change == link->node;
}

static bool is_link_outranked(const Linker *linker, Link change)
{
    const Trait *trait = linker->trait;
    FOR_EACH (const Node, override, trait->overrides) {
        bool is_above = outranks(linker->builder, override, change.node);
        for (const Node *other = override->first_child; is_above && other; other = other->next) {
            const char *id = node_text(other, FIELD_LINK_TO, "");
            if (find_trait(linker->builder->project, trait->model, id) == change.to) {
                return true;
            }
        }
    }
    return false;
}

/* A link that is outranked is added too, so that an <unlink> of it has something to remove. */
static void change_links(Linker *linker)
{
    g_autoptr(GArray) in_force = g_array_new(false, false, sizeof(Link));
    FOR_EACH (const Node, node, linker->trait->link_changes) {
        Link link;
        if (!read_link(linker, node, &link)) {
            continue;
        }
        if (!is_link_outranked(linker, link)) {
            g_array_append_val(in_force, link);
        } else if (node->element == ELEMENT_LINK) {
            change_link(linker, link);
        }
    }
    for (guint i = 0; i < in_force->len; i++) {
        if (claim_change(linker, g_array_index(in_force, Link, i))) {
            change_link(linker, g_array_index(in_force, Link, i));
        }
    }
}

static void gather_links(Linker *linker)
{
    Trait *trait = linker->trait;
    Link link;
    FOR_EACH_CHILD (node, trait->named.node, ELEMENT_LINK) {
        if (read_link(linker, node, &link)) {
            add_own_link(linker, link);
        }
    }
    if (trait->overrides) {
        change_links(linker);
    }
    trait->links = POOL_NEW(linker->builder->pool, Link, linker->links->len);
    for (guint i = 0; i < linker->links->len; i++) {
        if (survives(linker, &g_array_index(linker->links, Link, i))) {
            trait->links[trait->link_count++] = g_array_index(linker->links, Link, i);
        }
    }
}

static void decide_form(Builder *builder, Trait *trait)
{
    const Attribute *combine = trait_attribute(trait, FIELD_COMBINE);
    const Attribute *formula = trait_attribute(trait, FIELD_FORMULA);
    /* So far only a faulty link can have broken a trait, and that counts as a link. */
    bool has_links = trait->link_count > 0 || trait->broken;
    /* A trait's own `combine` is ignored if an override has removed all its links. */
    bool is_ignored = combine && combine->node == trait->named.node &&
                      node_seek(combine->node->first_child, ELEMENT_LINK);
    if (formula) {
        trait->form = MIEN_FORMULA;
    } else if (has_links) {
        bool strongest = combine && combine->number == COMBINE_STRONGEST;
        trait->form = strongest ? MIEN_STRONGEST : MIEN_LINKED;
        trait->broken |= combine && combine->invalid;
    }
    if (formula && trait->link_count > 0) {
        hint(report(builder->diagnostics, attribute_name_place(formula), CODE_MISPLACED,
                    "%s has both a formula and links", trait->named.id),
             "keep one: a formula can read the traits that it would link to");
        trait->link_count = 0;
    } else if (combine && !has_links && !is_ignored) {
        hint(report(builder->diagnostics, attribute_name_place(combine), CODE_MISPLACED,
                    "%s has no links to combine", trait->named.id),
             "add <link to=\"...\"/> inside it, or delete 'combine'");
    }
}

void read_links(Builder *builder)
{
    g_autoptr(GArray) links = g_array_new(false, false, sizeof(Link));
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) changes = g_hash_table_new(NULL, NULL);
    FOR_EACH (Trait, trait, builder->project->traits.list) {
        g_array_set_size(links, 0);
        g_hash_table_remove_all(places);
        g_hash_table_remove_all(changes);
        gather_links(&(Linker){builder, trait, links, places, changes});
        decide_form(builder, trait);
    }
}
