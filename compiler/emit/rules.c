/* Emits roles, events, rules and effects. */
#include "compiler/emit/emit.h"

static uint32_t object_of(Tables *tables, const Effect *effect)
{
    switch (effect->verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        return effect->trait->named.index;
    case MIEN_EMIT:
        return effect->event->named.index;
    case MIEN_TELL:
    case MIEN_FORGET:
        return tables_word(tables, effect->word);
    case MIEN_GRANT:
    case MIEN_REVOKE:
        return effect->role->named.index;
    case MIEN_APPLY:
    case MIEN_REMOVE:
        return effect->status->named.index;
    case MIEN_SPEAK:
        return effect->choice->named.index;
    }
    g_assert_not_reached();
}

static uint16_t extras_of(Tables *tables, const Effect *effect)
{
    uint32_t item = tables_subject(tables, effect->item);
    if (item > INT16_MAX) {
        report_limit(tables->diagnostics, project_place(tables->project),
                     "a project that names items", INT16_MAX - MIEN_FIRST_NAMED,
                     "tags and names in use");
    }
    return (uint16_t)((item ^ MIEN_NOBODY) << 1 | (effect->amount != NULL));
}

mien_span tables_effects(Tables *tables, const GPtrArray *effects)
{
    uint32_t first = tables_count(tables, MIEN_EFFECTS);
    FOR_EACH (const Effect, effect, effects) {
        mien_effect record = {
            .verb = (uint8_t)effect->verb,
            .moments = (uint8_t)effect->moments,
            .each = (uint8_t)effect->each,
            .both = effect->is_mutual,
        };
        record.subject = tables_subject(tables, effect->who);
        record.other = tables_subject(tables, effect->other);
        record.recipient = tables_subject(tables, effect->recipient);
        record.extras = extras_of(tables, effect);
        record.what = object_of(tables, effect);
        record.condition = tables_program(tables, effect->condition);
        record.amount = tables_amount(tables, (Amount){effect->amount, 0});
        record.confidence = tables_amount(tables, effect->confidence);
        tables_append(tables, MIEN_EFFECTS, &record, 1);
    }
    return tables_since(tables, MIEN_EFFECTS, first);
}

static void emit_rule(Tables *tables, const Rule *rule)
{
    mien_rule record = {
        .label = tables_label(tables, MIEN_RULES, &rule->named, rule->named.id),
        .parts = (uint16_t)rule->parts,
        .sort = (uint16_t)rule->sort,
    };
    record.effects = tables_effects(tables, rule->effects);
    record.condition = tables_program(tables, rule->condition);
    tables_append(tables, MIEN_RULES, &record, 1);
    tables->summary.trigger_count += rule->is_trigger;
}

/* Events that run the same rules share one list, or else a thousand actions with one tag, and a
 * thousand rules on it, would take a million entries. */
static mien_span emit_listeners(Tables *tables, const Event *event, GHashTable *lists)
{
    GArray *rules = g_array_new(false, false, sizeof(uint32_t));
    FOR_EACH (const Rule, rule, event->listeners) {
        g_array_append_vals(rules, &rule->named.index, rule->named.taken);
    }
    mien_span span = {tables_count(tables, MIEN_LISTENERS), rules->len};
    g_autoptr(GBytes) list =
        g_bytes_new_take(g_array_free(rules, false), span.count * sizeof(uint32_t));
    void *first = NULL;
    if (g_hash_table_lookup_extended(lists, list, NULL, &first)) {
        span.first = GPOINTER_TO_UINT(first);
    } else if (span.count > 0) {
        tables_append(tables, MIEN_LISTENERS, g_bytes_get_data(list, NULL), span.count);
        g_hash_table_insert(lists, g_bytes_ref(list), GUINT_TO_POINTER(span.first));
    }
    return span;
}

static void emit_event(Tables *tables, const Event *event, GHashTable *listener_lists)
{
    const double shortest_memory = 1e-3;
    const double longest_memory = 1e10;
    mien_event record = {
        .label = tables_label(tables, MIEN_EVENTS, &event->named, event->named.id),
        .loudness = (float)event->loudness,
        .half_life =
            (float)(event->memory > 0 ? CLAMP(event->memory, shortest_memory, longest_memory) : 0),
        .flags = (event->is_visible ? MIEN_EVENT_VISIBLE : 0u) |
                 (event->is_anonymous ? MIEN_EVENT_ANONYMOUS : 0u) |
                 (named_is_off(&event->named) ? MIEN_EVENT_OFF : 0u) |
                 (event->supersedes ? MIEN_EVENT_SUPERSEDES : 0u) |
                 (event->memory > longest_memory ? MIEN_EVENT_FOREVER : 0u),
    };
    record.tags = tables_tags(tables, event->tags);
    record.amount = tables_amount(tables, event->amount);
    record.listeners = emit_listeners(tables, event, listener_lists);
    tables_append(tables, MIEN_EVENTS, &record, 1);
}

void emit_rules(Tables *tables)
{
    const Project *project = tables->project;
    FOR_EACH (const Role, role, project->roles.list) {
        if (role->named.taken) {
            mien_role record = {tables_label(tables, MIEN_ROLES, &role->named, role->named.id),
                                role->inverse ? role->inverse->named.index : MIEN_NONE, 0};
            tables_append(tables, MIEN_ROLES, &record, 1);
        }
    }
    for (int triggers = 1; triggers >= 0; triggers--) {
        FOR_EACH (const Rule, rule, project->rules.list) {
            if (rule->named.taken && rule->is_trigger == triggers) {
                emit_rule(tables, rule);
            }
        }
    }
    g_autoptr(GHashTable) listener_lists =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    FOR_EACH (const Event, event, project->events.list) {
        if (event->named.taken) {
            emit_event(tables, event, listener_lists);
        }
    }
}

void emit_item_flags(Tables *tables)
{
    mien_event *events = (mien_event *)(void *)tables->sections[MIEN_EVENTS]->str;
    for (uint32_t i = 0; tables->reads_items && i < tables_count(tables, MIEN_EVENTS); i++) {
        events[i].flags |= MIEN_EVENT_KEEPS_ITEM;
    }
}
