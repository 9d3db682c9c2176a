/* Reads roles, and what characters and things start with: ties, and the actions that they offer. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/text.h"

/* Only one role of a pair need name the other. */
static void read_inverse(Builder *builder, Role *role)
{
    Role *inverse =
        resolve_attribute(builder, &builder->project->roles, role->named.node, FIELD_INVERSE);
    if (!inverse) {
        return;
    }
    const Role *paired = role->inverse && role->inverse != inverse ? role : NULL;
    paired = inverse->inverse && inverse->inverse != role ? inverse : paired;
    if (paired) {
        hint(report(builder->diagnostics,
                    attribute_place(node_attribute(role->named.node, FIELD_INVERSE)),
                    CODE_DUPLICATE, "the role '%s' already has the inverse '%s'", paired->named.id,
                    paired->inverse->named.id),
             "roles come in pairs: give each only one inverse");
        return;
    }
    role->inverse = inverse;
    inverse->inverse = role;
}

static Tie *tie_between(Builder *builder, Character *from, Character *to, Place place)
{
    from->ties = from->ties ? from->ties : pool_list(builder->pool);
    /* The search stops at the limit on ties, so that it cannot take quadratic time. check_ties
     * reports a character that is past the limit. */
    for (guint i = 0; i < MIN(from->ties->len, MIEN_MAX_AUTHORED_TIES); i++) {
        if (((Tie *)from->ties->pdata[i])->to == to) {
            return from->ties->pdata[i];
        }
    }
    Tie *tie = POOL_NEW(builder->pool, Tie, 1);
    *tie = (Tie){to, pool_list(builder->pool), pool_array(builder->pool, sizeof(Set)), place};
    g_ptr_array_add(from->ties, tie);
    return tie;
}

static void read_tie_roles(Builder *builder, Tie *tie, const Node *node)
{
    const Attribute *list = node_attribute(node, FIELD_TIE_AS);
    g_auto(GStrv) ids = split_words(list ? list->text : "", ",");
    for (char **id = ids; *id; id++) {
        Role *role =
            registry_resolve(builder, &builder->project->roles, *id, attribute_place(list));
        if (role) {
            g_ptr_array_add(tie->roles, role);
        }
    }
}

void add_tie_set(Builder *builder, Tie *tie, Set set)
{
    for (guint i = 0; i < tie->sets->len; i++) {
        Set *earlier = &g_array_index(tie->sets, Set, i);
        if (earlier->trait == set.trait && earlier->place.source->is_csv &&
            !set.place.source->is_csv) {
            *earlier = set; /* an override of a cast's row */
            return;
        }
        if (earlier->trait == set.trait) {
            hint(report(builder->diagnostics, set.place, CODE_DUPLICATE, "this tie already sets %s",
                        set.trait->named.id),
                 "keep one of the two");
        }
    }
    g_array_append_val(tie->sets, set);
}

Tie *start_tie(Builder *builder, Character *from, Character *to, Place place)
{
    if (to->is_archetype || to == from) {
        hint(report(builder->diagnostics, place, CODE_BAD_VALUE, "a tie cannot lead to %s",
                    to == from ? "its own owner" : "an archetype"),
             "name another <character> or <thing>; for a whole group, use the trait's 'start'");
        return NULL;
    }
    return tie_between(builder, from, to, place);
}

static void read_tie(Builder *builder, Character *from, const Node *node)
{
    Character *to = resolve_attribute(builder, &builder->project->characters, node, FIELD_TIE_TO);
    Tie *tie =
        to ? start_tie(builder, from, to, attribute_place(node_attribute(node, FIELD_TIE_TO)))
           : NULL;
    if (!tie) {
        return;
    }
    read_tie_roles(builder, tie, node);
    FOR_EACH_CHILD (child, node, ELEMENT_SET) {
        Set set;
        if (read_set(builder, child, MIEN_OF_TIES, &set)) {
            add_tie_set(builder, tie, set);
        }
    }
}

static void read_offer(Builder *builder, Character *thing, const Node *node)
{
    Behaviour *action = resolve_attribute(builder, &builder->project->actions, node, FIELD_ACTION);
    if (action && action->sort != MIEN_SORT_THING) {
        hint(report(builder->diagnostics, attribute_place(node_attribute(node, FIELD_ACTION)),
                    CODE_BAD_VALUE, "'%s' is not done to things", action->named.id),
             "give the action target=\"thing\"");
    } else if (action) {
        thing->offers = thing->offers ? thing->offers : pool_list(builder->pool);
        g_ptr_array_add(thing->offers, action);
    }
}

void read_ties(Builder *builder)
{
    FOR_EACH (Role, role, builder->project->roles.list) {
        read_inverse(builder, role);
    }
    FOR_EACH (Character, character, builder->project->characters.list) {
        const Node *node = character->row ? character->overridden_row : character->named.node;
        if (character->row) {
            read_row_ties(builder, character);
        }
        for (const Node *child = node ? node->first_child : NULL; child; child = child->next) {
            if (child->element == ELEMENT_TIE) {
                read_tie(builder, character, child);
            } else if (child->element == ELEMENT_OFFER) {
                read_offer(builder, character, child);
            }
        }
    }
}

static void tie_back(Builder *builder, Character *from, const Tie *tie)
{
    FOR_EACH (const Role, role, tie->roles) {
        if (role->inverse) {
            g_ptr_array_add(tie_between(builder, tie->to, from, tie->place)->roles, role->inverse);
        }
    }
}

/* An archetype is never spawned as itself. The runtime makes the tie back to each of its heirs. */
void add_inverse_ties(Builder *builder)
{
    FOR_EACH (Character, character, builder->project->characters.list) {
        bool is_individual = character->named.taken && !character->is_archetype;
        for (guint i = 0; is_individual && character->ties && i < character->ties->len; i++) {
            tie_back(builder, character, character->ties->pdata[i]);
        }
    }
}

static void check_tie_values(Builder *builder, const Tie *tie)
{
    for (guint i = 0; i < tie->sets->len; i++) {
        const Set *set = &g_array_index(tie->sets, Set, i);
        if (!set->trait->broken) {
            check_value(builder, set->trait, set->value, set->place);
        }
    }
}

void check_ties(Builder *builder)
{
    FOR_EACH (const Character, character, builder->project->characters.list) {
        if (!character->named.taken || !character->ties) {
            continue;
        }
        if (character_tie_count(character) > MIEN_MAX_AUTHORED_TIES) {
            g_autofree char *what = g_strdup_printf("'%s'", character->named.id);
            report_limit(builder->diagnostics, character->named.place, what, MIEN_MAX_AUTHORED_TIES,
                         "ties");
        }
        FOR_EACH (const Tie, tie, character->ties) {
            check_tie_values(builder, tie);
        }
    }
}
