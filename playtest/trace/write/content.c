/* Describes the content in the trace, so that the trace can be read without the source. */
#include "compiler/source/number.h"
#include "playtest/sim/text.h"
#include "playtest/trace/curves.h"
#include "playtest/trace/write/writer_private.h"

#include <math.h>

static void write_run(Database *database, const Play *play)
{
    const Source *root = play->compilation->project->sources->pdata[0];
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, play->seed);
    DATABASE_RUN(database, "INSERT INTO run VALUES (?, ?, ?, 0, 0, ?, ?)", "tttdd",
                 play->scenario->named.id, root->path, seed, play->scenario->settings.sight,
                 play->scenario->settings.field_of_view);
    for (guint i = 0; play->overrides && i < play->overrides->len; i++) {
        const Override *set = &g_array_index(play->overrides, Override, i);
        mien_info trait = {.size = sizeof trait};
        mien_blob_describe(play->compilation->blob, MIEN_KIND_TRAIT, set->trait, &trait);
        for (uint32_t n = 0; n < MAX(set->slots.count, 1); n++) {
            int64_t number = set->slots.count ? (int64_t)set->slots.first + n + 1 : WORLD_NUMBER;
            DATABASE_RUN(database, "INSERT INTO override VALUES (?, ?, ?)", "itd", number,
                         trait.text, (double)set->value);
        }
    }
}

void trace_write_entity(Database *database, const PlayEntity *entity)
{
    const Character *who = entity->spawn->who;
    g_autofree char *name = play_entity_name(entity);
    DATABASE_RUN(database, "REPLACE INTO entity VALUES (?, ?, ?, ?, ?, ?)", "itttii",
                 entity_number(entity), entity->id, name,
                 who ? who->named.id : entity->spawn->population->named.id,
                 (int64_t)spawn_is_thing(entity->spawn), (int64_t)entity->spawn->is_controlled);
}

static void write_entities_and_places(Database *database, const Play *play)
{
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        trace_write_entity(database, &play->entities[slot]);
    }
    FOR_EACH (const Area, area, play->scenario->areas.list) {
        DATABASE_RUN(database, "INSERT INTO place VALUES (?, ?, ?, ?, ?)", "ttddd", area->named.id,
                     area->named.name, area->x, area->y, area->radius);
    }
}

static void write_definition(Database *database, const Project *project, const Named *named,
                             const char *kind, const Event *event)
{
    Place start = named_start(named);
    g_autofree char *phrase = NULL;
    if (event && event->is_action) {
        phrase = action_phrase(g_hash_table_lookup(project->actions.by_id, named->id));
    }
    DATABASE_RUN(database, "REPLACE INTO definition VALUES (?, ?, ?, ?, ?, ?, ?)", "ttttitd", kind,
                 named->id, named->name, source_label(start.source), line_of(start), phrase,
                 event && event->has_loudness ? event->loudness : NAN);
}

/* Actions are in the registry of events too, so they are not listed separately. */
static void write_definitions(Database *database, const Project *project)
{
    const Registry *registries[] = {&project->traits, &project->roles,    &project->events,
                                    &project->goals,  &project->routines, &project->rules,
                                    &project->choices};
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        FOR_EACH (const Named, named, registries[i]->list) {
            if (named->taken) {
                bool is_event = registries[i] == &project->events;
                const Event *event = is_event ? (const Event *)named : NULL;
                write_definition(database, project, named,
                                 event && event->is_speech ? "event" : named_kind(named), event);
            }
        }
    }
}

static void write_steps(Database *database, const Project *project)
{
    FOR_EACH (const Behaviour, routine, project->routines.list) {
        for (guint i = 0; routine->named.taken && i < routine->steps->len; i++) {
            const RoutineStep *step = routine->steps->pdata[i];
            DATABASE_RUN(database, "INSERT INTO step VALUES (?, ?, ?)", "tit", routine->named.id,
                         (int64_t)i, step->action->named.id);
        }
    }
}

/* ---- Traits ---------------------------------------------------------------------------------- */

static void write_leaves(Database *database, const Trait *top, const Trait *trait, GHashTable *seen)
{
    if (!g_hash_table_add(seen, (void *)trait)) {
        return;
    }
    if (trait->form == MIEN_LEAF) {
        DATABASE_RUN(database, "INSERT INTO leaf VALUES (?, ?)", "tt", top->named.id,
                     trait->named.id);
    }
    for (uint32_t i = 0; i < trait->link_count; i++) {
        write_leaves(database, top, trait->links[i].to, seen);
    }
    for (uint32_t i = 0; trait->reading && i < trait->reading->read_count; i++) {
        write_leaves(database, top, trait->reading->reads[i], seen);
    }
}

static void write_trait(Database *database, const Play *play, const Trait *trait)
{
    mien_info info = {.size = sizeof info};
    mien_blob_describe(play->compilation->blob, MIEN_KIND_TRAIT, mien_id_of(trait->named.id),
                       &info);
    DATABASE_RUN(database, "INSERT INTO trait VALUES (?, ?, ?, ?, ?, ?, ?, ?)", "tttddtti",
                 trait->named.id, info.aspect, scope_name(trait->model->scope), (double)info.min,
                 (double)info.max, info.low, info.high,
                 (int64_t)((info.flags & MIEN_IS_FORMULA) != 0));
    for (int64_t i = 0; trait->values && trait->values[i]; i++) {
        DATABASE_RUN(database, "INSERT INTO named_value VALUES (?, ?, ?)", "tit", trait->named.id,
                     i, trait->values[i]);
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    write_leaves(database, trait, trait, seen);
}

/* ---- Criteria -------------------------------------------------------------------------------- */

static NumberText who_text(const Play *play, Who who)
{
    Slots slots = {0, 0};
    if (who.subject >= MIEN_FIRST_NAMED) {
        slots = scenario_slots(play->scenario, who.name);
    }
    if (slots.count == 1) {
        return number_text(play->entities[slots.first].number);
    }
    if (who.subject == MIEN_SELF) {
        return (NumberText){"self"};
    }
    return who.subject == MIEN_TARGET ? (NumberText){"target"} : (NumberText){"anyone"};
}

/* Whether the body of an aggregate over memories names this kind of event, or names no kind at
 * all. */
static bool looks_for(const Expression *body, const Event *event)
{
    bool names_any = false;
    for (uint32_t i = 0; i < body->count; i++) {
        const Step *step = &body->steps[i];
        if (step->opcode == MIEN_OP_EVENT_IS && event_matches(event, step->word)) {
            return true;
        }
        names_any |= step->opcode == MIEN_OP_EVENT_IS;
    }
    return !names_any;
}

static void write_recalls(Database *database, const Project *project, int64_t criterion,
                          const Expression *body)
{
    FOR_EACH (const Event, event, project->events.list) {
        if (event->has_memory && looks_for(body, event)) {
            DATABASE_RUN(database, "INSERT INTO recall VALUES (?, ?, ?)", "iti", criterion,
                         event->named.id, (int64_t)reads_target(body));
        }
    }
}

static void write_readings(Database *database, const Play *play, int64_t criterion,
                           const Expression *expression)
{
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        write_readings(database, play, criterion, step->body);
        if (step->body && step->over == MIEN_OVER_MEMORIES) {
            write_recalls(database, play->compilation->project, criterion, step->body);
        }
        if (step->trait) {
            NumberText owner = who_text(play, step->who);
            NumberText other = who_text(play, step->other);
            DATABASE_RUN(database, "INSERT INTO reading VALUES (?, ?, ?, ?)", "ittt", criterion,
                         step->trait->named.id, owner.text,
                         step->trait->model->scope == MIEN_OF_TIES ? other.text : NULL);
        }
    }
}

static void write_criteria(Database *database, const Play *play, const GArray *criteria,
                           int64_t *number)
{
    for (guint i = 0; criteria && i < criteria->len; i++, ++*number) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        DATABASE_RUN(database, "INSERT INTO criterion VALUES (?, ?, ?, ?)", "itti", *number,
                     criterion->text, source_label(criterion_place(criterion).source),
                     line_of(criterion_place(criterion)));
        write_readings(database, play, *number, criterion->expression);
        if (criterion->curve) {
            trace_write_curve(database, *number, criterion->curve);
        }
    }
}

GHashTable *trace_write_content(Database *database, const Play *play)
{
    const Project *project = play->compilation->project;
    /* After a reload, older decisions still need the definitions and criteria that they cite. */
    database_script(database, "DELETE FROM run; DELETE FROM place; DELETE FROM named_value;"
                              "DELETE FROM trait; DELETE FROM leaf; DELETE FROM step");
    write_run(database, play);
    write_steps(database, project);
    write_entities_and_places(database, play);
    write_definitions(database, project);
    FOR_EACH (const Trait, trait, project->numbered) {
        write_trait(database, play, trait);
    }
    GHashTable *firsts = g_hash_table_new(NULL, NULL);
    const Registry *registries[] = {&project->actions, &project->goals, &project->routines};
    const char *latest = "SELECT max(number) FROM criterion";
    int64_t number = database_number(database, database_query(database, latest, "")) + 1;
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        FOR_EACH (Behaviour, behaviour, registries[i]->list) {
            if (behaviour->named.taken) {
                g_hash_table_insert(firsts, behaviour, GUINT_TO_POINTER(number));
                write_criteria(database, play, behaviour->criteria, &number);
                write_criteria(database, play, behaviour->wants, &number);
            }
        }
    }
    FOR_EACH (const Choice, choice, project->choices.list) {
        /* Only a game asks a choice that has no lines. */
        bool is_asked = choice->named.taken && (choice->has_lines || play->is_replay);
        for (guint i = 0; is_asked && i < choice->options->len; i++) {
            Option *option = choice->options->pdata[i];
            write_definition(database, project, &option->named, "line", NULL);
            g_hash_table_insert(firsts, option, GUINT_TO_POINTER(number));
            write_criteria(database, play, option->criteria, &number);
        }
    }
    return firsts;
}
