/* Stages a rule's event for one character after another, and sorts the notices into groups. */
#include "editor/model/behaviour/outcomes.h"

#include "compiler/model/behaviour.h"
#include "compiler/source/text.h"
#include "editor/model/labels.h"
#include "editor/model/sentence/voice.h"
#include "playtest/sim/catalog.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/format/view.h"
#include "runtime/src/tools.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_NAMED = 8, MOST_ON_STAGE = MOST_NAMED + 5, MOST_NOTICES = 1024 };

#define TICK (MIEN_SECOND / 200)

typedef struct Trial {
    Outcomes *outcomes;
    const OutcomeRequest *request;
    const Rule *rule;
    Voice voice;
    GPtrArray *named;   /* the characters and things that the rule names, as Named */
    GHashTable *by_key; /* the blob's traits, statuses and events, by mien_id */
    bool reads_item;
    OutcomeGroup *unmoved; /* not in the outcomes until the end */
} Trial;

/* One character's world. */
typedef struct Stage {
    OwnedWorld owned;
    const Named *who;
    mien_entity self;
    mien_entity actor;
    mien_entity target;
    mien_entity item;
} Stage;

/* ---- Setting the stage ---------------------------------------------------------------------- */

static void find_named(Trial *trial, const Node *node)
{
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        ValueType type = field_type(node->attributes[i].field);
        if (type != VALUE_EXPRESSION && type != VALUE_SUBJECT) {
            continue;
        }
        trial->reads_item |= text_matches(node->attributes[i].text, "event.item");
        g_autoptr(GArray) names = attribute_names(trial->voice.project, NULL, &node->attributes[i]);
        for (guint at = 0; at < names->len && trial->named->len < MOST_NAMED; at++) {
            const Name *name = &g_array_index(names, Name, at);
            if (name->kind == NAME_SUBJECT && name->named) {
                g_ptr_array_add(trial->named, (void *)name->named);
            }
        }
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        find_named(trial, child);
    }
}

/* Returns the one who has this id, spawning them if need be. A null id gives a new stranger. */
static mien_entity bring(const Stage *stage, const char *id)
{
    mien_world *world = stage->owned.world;
    mien_entity entity = 0;
    id = id && *id ? id : NULL;
    if (!id || mien_entity_of(world, mien_id_of(id), &entity) != MIEN_OK || !entity) {
        if (mien_spawn(world, id ? mien_id_of(id) : 0, &entity) != MIEN_OK) {
            mien_spawn(world, 0, &entity);
        }
        mien_place(world, entity, &(mien_body){.position = {0}});
        mien_set_control(world, entity, MIEN_CONTROLLED);
    }
    return entity;
}

static void set_off_rule(const Trial *trial, Stage *stage)
{
    const Outcomes *outcomes = trial->outcomes;
    mien_world *world = stage->owned.world;
    if (!outcomes->event) {
        mien_view view;
        mien_view_of(outcomes->snapshot->blob, &view);
        mien_apply_effects(world, mien_rule_at(&view, trial->rule->named.index)->effects,
                           stage->self);
        return;
    }
    uint32_t part = outcomes->part;
    stage->actor = part == MIEN_AS_ACTOR ? stage->self : bring(stage, trial->request->actor);
    stage->target = part == MIEN_AS_TARGET ? stage->self : bring(stage, trial->request->target);
    stage->item = outcomes->item ? bring(stage, outcomes->item->id) : 0;
    mien_event_def event = {sizeof event,
                            .event = mien_id_of(outcomes->event->id),
                            .actor = stage->actor,
                            .target = stage->target,
                            .item = stage->item,
                            .recipient = stage->self,
                            .source = part == MIEN_AS_HEARER ? bring(stage, NULL) : 0};
    mien_emit(world, &event);
    mien_step_to(world, TICK);
}

/* ---- Reading the notices -------------------------------------------------------------------- */

static void index_ids(Trial *trial, const Registry *registry)
{
    FOR_EACH (const Named, named, registry->list) {
        mien_id id = mien_id_of(named->id);
        g_hash_table_insert(trial->by_key, g_memdup2(&id, sizeof id), (void *)named);
    }
}

static const char *subject_of(const Trial *trial, const Stage *stage, mien_entity entity)
{
    if (entity == stage->self || entity == stage->actor || entity == stage->target) {
        return entity == stage->self ? "self" : entity == stage->actor ? "actor" : "target";
    }
    FOR_EACH (const Named, named, trial->named) {
        if (bring(stage, named->id) == entity) {
            return named->id;
        }
    }
    return entity == stage->item ? "event.item" : "source";
}

static char *heading_for(const Trial *trial, const Stage *stage, const mien_notice *notice,
                         const Named *what)
{
    const char *who = subject_of(trial, stage, notice->entity);
    if (notice->kind == MIEN_CHANGE) {
        const Trait *trait = (const Trait *)what;
        bool is_of_tie = trait->model->scope == MIEN_OF_TIES;
        const char *other = is_of_tie ? subject_of(trial, stage, notice->target) : NULL;
        g_autofree char *words = reading_words(&trial->voice, (Reading){trait, who, other});
        g_autofree char *heading = capitalised(words);
        const char *value = value_name(trait, mien_widen(notice->value));
        g_autofree char *name = value ? name_words(NULL, value) : NULL;
        return name ? g_strdup_printf(_("%s becomes \u201c%s\u201d"), heading, name)
                    : g_steal_pointer(&heading);
    }
    g_autofree char *name = name_words(what, NULL);
    g_autofree char *whom = subject_words(&trial->voice, who, CASE_OBJECT);
    if (notice->kind == MIEN_APPLIED || notice->kind == MIEN_REMOVED) {
        return g_strdup_printf(notice->kind == MIEN_APPLIED ? _("\u201c%s\u201d is given to %s")
                                                            : _("\u201c%s\u201d is taken from %s"),
                               name, whom);
    }
    return g_strdup_printf(_("\u201c%s\u201d follows"), name);
}

static char *speech_heading(const Trial *trial, const Stage *stage, const mien_notice *notice)
{
    const Voice *voice = &trial->voice;
    const mien_entity parties[] = {notice->entity, notice->target, notice->about};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(parties); i++) {
        const char *who = parties[i] ? subject_of(trial, stage, parties[i]) : "nobody";
        g_ptr_array_add(names, parties[i] == stage->self ? name_words(stage->who, NULL)
                                                         : subject_words(voice, who, CASE_OBJECT));
    }
    const mien_blob *blob = trial->outcomes->snapshot->blob;
    char **name = (char **)names->pdata;
    uint32_t size = 0;
    mien_line_text(blob, notice->what, name[0], name[1], name[2], NULL, 0, &size);
    g_autofree char *text = g_malloc0(size + 1);
    mien_line_text(blob, notice->what, name[0], name[1], name[2], text, size, &size);
    return g_strdup_printf(_("\u201c%s\u201d"), text);
}

static void group_free(void *data)
{
    OutcomeGroup *group = data;
    g_array_unref(group->outcomes);
    g_free(group->heading);
    g_free(group);
}

static OutcomeGroup *group_new(const char *heading)
{
    OutcomeGroup group = {g_strdup(heading),
                          .outcomes = g_array_new(false, false, sizeof(Outcome))};
    return g_memdup2(&group, sizeof group);
}

static OutcomeGroup *take_group(const Trial *trial, const char *heading, const Trait *trait)
{
    FOR_EACH (OutcomeGroup, group, trial->outcomes->groups) {
        if (group->trait == trait && strcmp(group->heading, heading) == 0) {
            return group;
        }
    }
    OutcomeGroup *group = group_new(heading);
    group->trait = trait;
    g_ptr_array_add(trial->outcomes->groups, group);
    return group;
}

/* Several changes to one trait add up. */
static void add_outcome(OutcomeGroup *group, const Named *who, double change)
{
    GArray *outcomes = group->outcomes;
    if (outcomes->len == 0 || g_array_index(outcomes, Outcome, outcomes->len - 1).who != who) {
        g_array_append_vals(outcomes, &(Outcome){who, 0}, 1);
    }
    Outcome *outcome = &g_array_index(outcomes, Outcome, outcomes->len - 1);
    outcome->change += change;
    group->largest = fmax(group->largest, fabs(outcome->change));
}

static void read_notices(const Trial *trial, const Stage *stage)
{
    g_autofree mien_notice *notices = g_new(mien_notice, MOST_NOTICES);
    uint32_t count = 0;
    mien_poll(stage->owned.world, notices, MOST_NOTICES, &count);
    mien_id rule = mien_id_of(trial->rule->named.id);
    bool has_run = !trial->outcomes->event;
    bool did_something = false;
    for (const mien_notice *notice = notices; notice < notices + count; notice++) {
        has_run |= notice->kind == MIEN_RULE && notice->what == rule;
        bool is_of_rule = notice->cause == rule || !trial->outcomes->event;
        const Named *what = g_hash_table_lookup(trial->by_key, &notice->what);
        if (is_of_rule && notice->kind == MIEN_SAY) {
            g_autofree char *heading = speech_heading(trial, stage, notice);
            add_outcome(take_group(trial, heading, NULL), stage->who, 0);
            did_something = true;
        } else if (is_of_rule && what && notice->kind != MIEN_LOST &&
                   what->node->element != ELEMENT_CHOICE && what->node->element != ELEMENT_OPTION) {
            bool is_change = notice->kind == MIEN_CHANGE && !((const Trait *)what)->values;
            g_autofree char *heading = heading_for(trial, stage, notice, what);
            add_outcome(take_group(trial, heading, is_change ? (const Trait *)what : NULL),
                        stage->who,
                        is_change ? mien_widen(notice->value) - mien_widen(notice->detail) : 0);
            did_something = true;
        }
    }
    if (!did_something) {
        add_outcome(has_run ? take_group(trial, _("It runs, and moves no trait"), NULL)
                            : trial->unmoved,
                    stage->who, 0);
    }
}

static void try_on(const Trial *trial, const Named *who)
{
    Stage stage = {.who = who};
    mien_world_def def = {sizeof def, MOST_ON_STAGE, .tick = TICK, .outbox = MOST_NOTICES,
                          .notices = MIEN_POST_ALL};
    if (owned_world_init(&stage.owned, trial->outcomes->snapshot->blob, &def) == MIEN_OK) {
        stage.self = bring(&stage, who->id);
        FOR_EACH (const Named, named, trial->named) {
            bring(&stage, named->id);
        }
        set_off_rule(trial, &stage);
        read_notices(trial, &stage);
    }
    owned_world_clear(&stage.owned);
}

/* ---- The whole cast ------------------------------------------------------------------------- */

static void choose_event(Outcomes *outcomes, const Rule *rule, const OutcomeRequest *request)
{
    static const uint32_t likeliest[] = {MIEN_AS_WITNESS, MIEN_AS_TARGET, MIEN_AS_ACTOR,
                                         MIEN_AS_HEARER};
    FOR_EACH (const Event, event, outcomes->snapshot->project->events.list) {
        if (event->named.taken && event->listeners &&
            g_ptr_array_find(event->listeners, rule, NULL)) {
            g_ptr_array_add(outcomes->events, (void *)event);
            bool is_wanted = request->event && same_id(request->event, event->named.id);
            outcomes->event = !outcomes->event || is_wanted ? &event->named : outcomes->event;
        }
    }
    outcomes->parts = rule->parts;
    outcomes->part = request->part & rule->parts;
    for (size_t i = 0; !outcomes->part && i < G_N_ELEMENTS(likeliest); i++) {
        outcomes->part = likeliest[i] & rule->parts;
    }
}

static const Named *choose_item(const Project *project, const char *wanted)
{
    const Named *item = NULL;
    FOR_EACH (const Character, thing, project->characters.list) {
        bool is_wanted = !item || (wanted && same_id(wanted, thing->named.id));
        item = thing->named.taken && thing->is_thing && is_wanted ? &thing->named : item;
    }
    return item;
}

/* The chosen actor and target cannot also have another part in the event. */
static bool is_tried(const Trial *trial, const Character *character)
{
    const OutcomeRequest *request = trial->request;
    const Named *named = &character->named;
    uint32_t part = trial->outcomes->event ? trial->outcomes->part : MIEN_AS_ACTOR | MIEN_AS_TARGET;
    bool is_busy =
        (!(part & MIEN_AS_ACTOR) && request->actor && same_id(request->actor, named->id)) ||
        (!(part & MIEN_AS_TARGET) && request->target && same_id(request->target, named->id));
    return named->taken && !character->is_archetype && !is_busy &&
           character->is_thing == (trial->rule->sort == MIEN_SORT_THING) &&
           (!request->search || text_matches(named->id, request->search) ||
            text_matches(named->name, request->search));
}

static const Rule *find_rule(const Project *project, Address address)
{
    const Node *node = address_node(project, address);
    FOR_EACH (const Rule, rule, project->rules.list) {
        if (rule->named.node == node && rule->named.taken) {
            return rule;
        }
    }
    return NULL;
}

static Outcomes *try_cast(Snapshot *snapshot, const OutcomeRequest *request, guint most)
{
    const Project *project = snapshot->project;
    const Rule *rule = snapshot->blob ? find_rule(project, request->rule) : NULL;
    if (!rule) {
        return NULL;
    }
    Outcomes *outcomes = g_new(Outcomes, 1);
    *outcomes = (Outcomes){snapshot_ref(snapshot), g_ptr_array_new(),
                           .groups = g_ptr_array_new_with_free_func(group_free)};
    choose_event(outcomes, rule, request);
    outcomes->actor = address_named(project, (Address){ELEMENT_CHARACTER, .id = request->actor});
    if (!outcomes->event && !rule->is_trigger) {
        return outcomes;
    }
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Trial trial = {outcomes,
                   request,
                   rule,
                   voice_of(project, rule->named.node),
                   named,
                   by_key,
                   .unmoved = group_new(_("It does not run for"))};
    find_named(&trial, rule->named.node);
    outcomes->item = trial.reads_item ? choose_item(project, request->item) : NULL;
    index_ids(&trial, &project->events);
    index_ids(&trial, &project->statuses);
    index_ids(&trial, &project->traits);
    guint count = 0;
    FOR_EACH (const Character, character, project->characters.list) {
        if (is_tried(&trial, character) && count++ < most) {
            try_on(&trial, &character->named);
        }
    }
    outcomes->untried = count - MIN(count, most);
    outcomes->has_run = outcomes->groups->len > 0;
    g_ptr_array_add(outcomes->groups, trial.unmoved);
    g_ptr_array_set_size(outcomes->groups,
                         (gint)outcomes->groups->len - (trial.unmoved->outcomes->len == 0));
    return outcomes;
}

Outcomes *outcomes_new(Snapshot *snapshot, const OutcomeRequest *request)
{
    const guint few = 6;
    const GPtrArray *cast = snapshot->project->characters.list;
    Outcomes *first = try_cast(snapshot, request, MOST_TRIED);
    bool is_settled =
        !first || !first->event || first->has_run || request->actor || first->part == MIEN_AS_ACTOR;
    for (guint i = 0; !is_settled && i < MIN(cast->len, few); i++) {
        const Character *actor = cast->pdata[i];
        OutcomeRequest another = *request;
        another.actor = actor->named.id;
        g_autoptr(Outcomes) sample = actor->is_archetype ? NULL : try_cast(snapshot, &another, few);
        if (sample && sample->has_run) {
            outcomes_free(first);
            return try_cast(snapshot, &another, MOST_TRIED);
        }
    }
    return first;
}

void outcomes_free(Outcomes *outcomes)
{
    g_ptr_array_unref(outcomes->events);
    g_ptr_array_unref(outcomes->groups);
    snapshot_unref(outcomes->snapshot);
    g_free(outcomes);
}
