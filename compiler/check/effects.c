/* Reads effects: what actions, rules and a scenario's timeline do. */
#include "compiler/check/shared.h"

#include <math.h>

typedef struct EffectReader {
    Builder *builder;
    const Node *node;
    Context context;
    bool failed;
} EffectReader;

static const Expression *read_expression(EffectReader *reader, Field field, Wanted wanted)
{
    Context context = reader->context;
    context.wanted = wanted;
    const Attribute *attribute = node_written(reader->node, field);
    const Expression *expression = expression_compile(reader->builder, attribute, context);
    reader->failed |= attribute && !expression;
    return expression;
}

static bool is_available(const EffectReader *reader, mien_subject subject)
{
    if (subject == MIEN_ACTOR) {
        return reader->context.has_event;
    }
    return subject == MIEN_SELF ? !reader->context.lacks_self
                                : subject == MIEN_TARGET && reader->context.has_target;
}

/* If the attribute is absent this gives `fallback`, or nobody where there is no such subject. */
static Who read_subject(EffectReader *reader, Field field, mien_subject fallback)
{
    const Attribute *attribute = node_written(reader->node, field);
    Who who = {is_available(reader, fallback) ? fallback : MIEN_NOBODY, NULL};
    if (attribute) {
        reader->failed |= !subject_compile(reader->builder, attribute, reader->context, &who);
    }
    return who;
}

static void report_missing(EffectReader *reader, const char *what, const char *advice)
{
    hint(report(reader->builder->diagnostics, node_place(reader->node), CODE_MISSING,
                "this <%s> needs %s", element_spec(reader->node->element)->name, what),
         "%s", advice);
    reader->failed = true;
}

static Who need_subject(EffectReader *reader, Field field, mien_subject fallback)
{
    if (!node_written(reader->node, field) && !is_available(reader, fallback)) {
        g_autofree char *what = g_strdup_printf("'%s'", field_spec(field)->name);
        report_missing(reader, what, "name someone: there is nobody here for it to mean");
    }
    return read_subject(reader, field, fallback);
}

static void *read_reference(EffectReader *reader, const Registry *registry, Field field)
{
    void *named = resolve_attribute(reader->builder, registry, reader->node, field);
    reader->failed |= !named;
    return named;
}

static const Expression *read_change_amount(EffectReader *reader, bool adds)
{
    Builder *builder = reader->builder;
    const Trait *leaf = named_leaf_in(builder->project, reader->context.scope,
                                      node_text(reader->node, FIELD_EFFECT_TO, ""));
    reader->context.values = adds ? NULL : leaf;
    const Expression *amount = read_expression(reader, adds ? FIELD_ADD : FIELD_ASSIGN, WANT_VALUE);
    reader->context.values = NULL;
    double number = 0;
    if (!leaf || !expression_is_constant(amount, &number)) {
        return amount;
    }
    if (!adds) {
        check_value(builder, leaf, number, expression_place(amount));
    } else if (number != floor(number)) {
        hint(report(builder->diagnostics, expression_place(amount), CODE_BAD_NUMBER,
                    "%s has named values, so it moves only in whole steps", leaf->named.id),
             "add 1 for the next value, or assign one by its name");
    }
    return amount;
}

static void read_change(EffectReader *reader, Effect *effect)
{
    bool adds = node_written(reader->node, FIELD_ADD) != NULL;
    if (adds == (node_written(reader->node, FIELD_ASSIGN) != NULL)) {
        report_missing(reader, "either 'add' or 'assign'",
                       "write add=\"0.1\" to move the trait, or assign=\"0.5\" to set it");
    }
    effect->verb = adds ? MIEN_ADD : MIEN_ASSIGN;
    const Expression *place = read_expression(reader, FIELD_EFFECT_TO, WANT_VALUE);
    effect->amount = read_change_amount(reader, adds);
    if (!place) {
        reader->failed = true;
        return;
    }
    const Step *load = place->steps;
    if (place->count != 1 || load->opcode != MIEN_OP_LOAD) {
        hint(report(reader->builder->diagnostics, attribute_place(place->attribute), CODE_TYPE,
                    "'to' must be one trait, and this is not"),
             "write something like target.model.trait; the value goes in 'add' or 'assign'");
        reader->failed = true;
        return;
    }
    mien_scope scope = load->trait->model->scope;
    reader->failed |=
        !check_settable(reader->builder, load->trait, scope, attribute_place(place->attribute));
    effect->trait = load->trait;
    effect->who = load->who;
    effect->other = scope == MIEN_OF_TIES ? load->other : effect->other;
}

static void read_about(EffectReader *reader, Effect *effect)
{
    const Attribute *about = node_attribute(reader->node, FIELD_ABOUT);
    if (about) {
        effect->word = about->text;
        check_word(reader->builder, about->text, WORD_OF_EVENTS, attribute_place(about));
        check_remembered(reader->builder, about->text, attribute_place(about));
    }
    if (reader->context.lacks_self) {
        report_missing(reader, "someone whose memories these are",
                       "put it in an <at each=\"...\">");
    }
}

static void read_holder(EffectReader *reader, Effect *effect, Field field)
{
    const Attribute *attribute = node_written(reader->node, field);
    bool is_of_ties = effect->status && effect->status->scope == MIEN_OF_TIES;
    if (attribute) {
        reader->failed |= !holder_compile(reader->builder, attribute, reader->context,
                                          effect->status, &effect->who, &effect->other);
        return;
    }
    effect->who = need_subject(reader, field, MIEN_SELF);
    if (is_of_ties && !reader->failed) {
        effect->other = need_subject(reader, field, MIEN_TARGET);
    }
}

static void read_status_change(EffectReader *reader, Effect *effect)
{
    const Node *node = reader->node;
    bool applies = node->element == ELEMENT_APPLY;
    effect->verb = applies ? MIEN_APPLY : MIEN_REMOVE;
    effect->status = read_reference(reader, &reader->builder->project->statuses, FIELD_STATUS);
    if (effect->status && effect->status->has_condition) {
        hint(report(reader->builder->diagnostics,
                    attribute_place(node_attribute(node, FIELD_STATUS)), CODE_READ_ONLY,
                    "'%s' holds while its condition does, so it cannot be %s",
                    effect->status->named.id, applies ? "applied" : "removed"),
             "change what the condition reads, or take 'while' off the status");
        reader->failed = true;
    }
    read_holder(reader, effect, applies ? FIELD_APPLY_TO : FIELD_REMOVE_FROM);
    if (applies) {
        bool in_action = node->parent->element == ELEMENT_ACTION;
        effect->recipient =
            read_subject(reader, FIELD_APPLY_BY, in_action ? MIEN_SELF : MIEN_ACTOR);
        effect->amount = read_expression(reader, FIELD_APPLY_LASTS, WANT_NUMBER);
    }
}

static void check_lines_said(EffectReader *reader, const Choice *choice)
{
    Builder *builder = reader->builder;
    if (!choice->has_lines && !builder->loader.lossy) {
        hint(report(builder->diagnostics,
                    attribute_place(node_attribute(reader->node, FIELD_SAY_CHOICE)), CODE_BAD_VALUE,
                    "the choice '%s' has no lines to say", choice->named.id),
             "give its options a 'text' or a 'key'");
        reader->failed = true;
    }
    for (guint i = 0; choice->has_lines && !reader->failed && i < choice->options->len; i++) {
        const Option *option = choice->options->pdata[i];
        if (names_in_text(option->line->text, NULL) & NAMES_ABOUT &&
            !node_written(reader->node, FIELD_SAY_ABOUT)) {
            g_autofree char *advice =
                g_strdup_printf("the line %s has {about}: say whom that names", option->named.id);
            report_missing(reader, "'about'", advice);
        }
    }
}

/* In a rule, one who did not act speaks to the one who did. */
static void read_saying(EffectReader *reader, Effect *effect)
{
    const Node *parent = reader->node->parent;
    bool answers = reader->context.has_event && node_number(parent, FIELD_AS) != MIEN_AS_ACTOR;
    effect->verb = MIEN_SPEAK;
    effect->choice = read_reference(reader, &reader->builder->project->choices, FIELD_SAY_CHOICE);
    effect->who = need_subject(reader, FIELD_SAY_WHO, MIEN_SELF);
    effect->other = effect->choice && effect->choice->target != MIEN_SORT_NOBODY
                        ? need_subject(reader, FIELD_SAY_TARGET, answers ? MIEN_ACTOR : MIEN_TARGET)
                        : read_subject(reader, FIELD_SAY_TARGET, MIEN_NOBODY);
    effect->recipient = read_subject(reader, FIELD_SAY_ABOUT, MIEN_NOBODY);
    if (effect->choice) {
        check_lines_said(reader, effect->choice);
    }
}

static void read_verb(EffectReader *reader, Effect *effect)
{
    Element element = reader->node->element;
    if (element == ELEMENT_EFFECT) {
        read_change(reader, effect);
    } else if (element == ELEMENT_EMIT) {
        effect->verb = MIEN_EMIT;
        effect->event = read_reference(reader, &reader->builder->project->events, FIELD_EVENT);
        effect->who = read_subject(reader, FIELD_ACTOR, MIEN_SELF);
        effect->other = read_subject(reader, FIELD_EVENT_TARGET, MIEN_NOBODY);
        effect->item = read_subject(reader, FIELD_EVENT_ITEM, MIEN_NOBODY);
        effect->recipient = read_subject(reader, FIELD_RECIPIENT, MIEN_NOBODY);
        effect->amount = read_expression(reader, FIELD_AMOUNT, WANT_VALUE);
    } else if (element == ELEMENT_APPLY || element == ELEMENT_REMOVE) {
        read_status_change(reader, effect);
    } else if (element == ELEMENT_SAY) {
        read_saying(reader, effect);
    } else if (element == ELEMENT_TELL) {
        effect->verb = MIEN_TELL;
        effect->recipient = need_subject(reader, FIELD_RECIPIENT, MIEN_TARGET);
        read_about(reader, effect);
    } else if (element == ELEMENT_FORGET) {
        effect->verb = MIEN_FORGET;
        effect->who = read_subject(reader, FIELD_ACTOR, MIEN_NOBODY);
        effect->other = read_subject(reader, FIELD_EVENT_TARGET, MIEN_NOBODY);
        read_about(reader, effect);
    } else {
        effect->verb = element == ELEMENT_GRANT ? MIEN_GRANT : MIEN_REVOKE;
        effect->role = read_reference(reader, &reader->builder->project->roles, FIELD_ROLE);
        effect->who = need_subject(reader, FIELD_HOLDER, MIEN_SELF);
        effect->other = need_subject(reader, FIELD_OF, MIEN_TARGET);
    }
}

static void check_action_attributes(EffectReader *reader)
{
    const Node *node = reader->node;
    bool in_action = node->parent->element == ELEMENT_ACTION;
    const Attribute *both = node_attribute(node, FIELD_BOTH);
    const Attribute *moment = node_attribute(node, FIELD_MOMENT);
    const Attribute *misplaced = both && !(in_action && reader->context.has_target) ? both : NULL;
    misplaced = moment && !in_action ? moment : misplaced;
    if (misplaced) {
        hint(report(reader->builder->diagnostics, attribute_name_place(misplaced), CODE_MISPLACED,
                    "'%s' only has a meaning in an action%s", attribute_name(misplaced),
                    misplaced == both ? " with a target" : ""),
             "take it out");
    }
}

/* A rumour is believed less than what is seen, unless the effect says otherwise. */
static Amount read_confidence(EffectReader *reader, const Effect *effect)
{
    if (effect->verb == MIEN_APPLY) {
        return (Amount){read_expression(reader, FIELD_STRENGTH, WANT_NUMBER), 1};
    }
    mien_subject recipient = effect->recipient.subject;
    bool is_for_another = recipient != MIEN_NOBODY && recipient != MIEN_SELF;
    bool is_rumour = effect->verb == MIEN_TELL || (is_for_another && !reader->context.lacks_self);
    return (Amount){read_expression(reader, FIELD_CONFIDENCE, WANT_NUMBER),
                    is_rumour ? field_spec(FIELD_CONFIDENCE)->fallback : 1};
}

/* Nothing emits an event, or applies a status, that is switched off. */
static bool is_idle(const Effect *effect)
{
    return (effect->verb == MIEN_EMIT && is_switched_off(effect->event->named.node)) ||
           (effect->verb == MIEN_APPLY && is_switched_off(effect->status->named.node));
}

static Effect *read_effect(Builder *builder, const Node *node, Context context)
{
    EffectReader reader = {builder, node, context, false};
    const Who nobody = {MIEN_NOBODY, NULL};
    Effect *effect = POOL_NEW(builder->pool, Effect, 1);
    *effect = (Effect){node, .who = nobody, .other = nobody, .recipient = nobody, .item = nobody};
    effect->moments = (uint32_t)node_number(node, FIELD_MOMENT);
    effect->is_mutual = node_number(node, FIELD_BOTH) != 0;
    if (node_attribute(node, FIELD_EACH)) {
        effect->each = MIEN_OVER_TIES + (mien_collection)node_number(node, FIELD_EACH);
        reader.context.item = effect->each;
    }
    check_action_attributes(&reader);
    read_verb(&reader, effect);
    effect->condition = read_expression(&reader, FIELD_IF, WANT_CONDITION);
    effect->confidence = read_confidence(&reader, effect);
    return reader.failed || is_idle(effect) ? NULL : effect;
}

GPtrArray *read_effects(Builder *builder, const Node *node, Context context)
{
    GPtrArray *effects = pool_list(builder->pool);
    for (const Node *child = node->first_child; child; child = child->next) {
        bool is_effect = element_spec(child->element)->is_effect;
        Effect *effect = is_effect ? read_effect(builder, child, context) : NULL;
        if (effect) {
            g_ptr_array_add(effects, effect);
        }
    }
    return effects;
}
