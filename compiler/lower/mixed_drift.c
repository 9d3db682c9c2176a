/* Warns of links that tie a stable leaf to a drifting one. Setting such a trait moves both, and
 * only one comes back, so a passing feeling changes a personality for good. Its author nearly
 * always meant an influence. */
#include "compiler/lower/passes.h"
#include "compiler/model/origin.h"
#include "compiler/source/number.h"

/* One leaf of each sort from under a trait, or null. */
typedef struct Under {
    const Trait *stable;
    const Trait *drifting;
} Under;

static bool is_overriding(const Link *link)
{
    return link->node->parent->element == ELEMENT_OVERRIDE;
}

/* Whether the trait would drift if it had no links. */
static bool is_written_to_drift(const Trait *trait)
{
    const Node *layers[] = {trait->named.node, trait->model->defaults};
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) {
        const Attribute *rate = node_attribute(layers[i], FIELD_RATE);
        double constant = 0;
        if (rate) {
            return number_parse(rate->text, NUMBER_TIME, &constant) != NUMBER_OK || constant != 0;
        }
        if (node_attribute(layers[i], FIELD_HALF_LIFE)) {
            return true;
        }
    }
    return false;
}

/* The link to blame: one that an override added, or else the first to a stable leaf. */
static const Link *odd_link(const Trait *trait, const Under *under)
{
    const Link *odd = &trait->links[0];
    int best = 0;
    for (uint32_t i = 0; i < trait->link_count; i++) {
        const Link *link = &trait->links[i];
        int rank = 2 * is_overriding(link) + (under[link->to->named.index].stable != NULL);
        if (link->weight != 0 && rank > best) {
            odd = link;
            best = rank;
        }
    }
    return odd;
}

/* What goes wrong, or null if nothing does. */
static char *describe_mix(const Trait *trait, Under own)
{
    const char *id = trait->named.id;
    if (own.stable && own.drifting) {
        return g_strdup_printf("%s links %s, which drifts, with %s, which does not, so a passing "
                               "change to it moves %s for good",
                               id, own.drifting->named.id, own.stable->named.id,
                               own.stable->named.id);
    }
    bool was_leaf = !node_seek(trait->named.node->first_child, ELEMENT_LINK);
    bool should_drift = is_written_to_drift(trait);
    if (own.stable && should_drift && (was_leaf || own.stable->model != trait->model)) {
        return g_strdup_printf("%s is made of %s, so it no longer drifts, and a change to it moves "
                               "%s for good",
                               id, own.stable->named.id, own.stable->named.id);
    }
    if (own.drifting && was_leaf && !should_drift) {
        return g_strdup_printf(
            "%s is now made of %s, which drifts, so it no longer keeps its value", id,
            own.drifting->named.id);
    }
    return NULL;
}

static void check_trait(Builder *builder, const Trait *trait, Under *under)
{
    Under *own = &under[trait->named.index];
    bool is_mixed_below = false;
    for (uint32_t i = 0; i < trait->link_count; i++) {
        Under part = under[trait->links[i].to->named.index];
        if (trait->links[i].weight != 0) {
            own->stable = own->stable ? own->stable : part.stable;
            own->drifting = own->drifting ? own->drifting : part.drifting;
            is_mixed_below |= part.stable && part.drifting;
        }
    }
    g_autofree char *message = is_mixed_below ? NULL : describe_mix(trait, *own);
    if (message) {
        const Link *link = odd_link(trait, under);
        hint(report(builder->diagnostics, link_place(link), CODE_MIXED_DRIFT, "%s", message),
             "a link means \"is made of\"; for \"is swayed by\", write "
             "<influence from=\"%s\" weight=\"%s\"/> in its place; or let all of its leaves drift",
             link->to->named.id, number_text(link->weight).text);
    }
}

void check_mixed_drift(Builder *builder)
{
    g_autofree Under *under = g_new0(Under, builder->ordered->len);
    FOR_EACH (const Trait, trait, builder->ordered) {
        if (trait->form == MIEN_LEAF) {
            under[trait->named.index] = trait->drift ? (Under){NULL, trait} : (Under){trait, NULL};
        } else if (trait->link_count > 0 && !trait->broken) {
            check_trait(builder, trait, under);
        }
    }
}
