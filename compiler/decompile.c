/* Reads a blob's records back into the model that they were emitted from. */
#include "compiler/decompile.h"

#include "compiler/model/behaviour.h"
#include "compiler/source/node.h"
#include "runtime/src/format/view.h"

typedef struct Decompiler {
    mien_view view;
    Project *project;
    Pool *pool;
    Source *nowhere;
    GHashTable *words;        /* from the id of each character and event to its text */
    Expression **expressions; /* for each program, once it has been read */
    bool is_forged;           /* a name does not go with its id */
} Decompiler;

static const char *text_at(const Decompiler *in, uint32_t offset)
{
    return mien_string_at(&in->view, offset);
}

static const Node *node_of(const Decompiler *in, Element element)
{
    Node *node = POOL_NEW(in->pool, Node, 1);
    *node = (Node){.element = element, .source = in->nowhere, .kind = element};
    return node;
}

static Named named_of(Decompiler *in, const mien_label *label, const char *id, Element element)
{
    in->is_forged |= mien_id_of(id) != label->id || !g_utf8_validate(id, -1, NULL);
    return (Named){
        id, text_at(in, label->name), node_of(in, element), {in->nowhere, 0}, .taken = true};
}

/* Fills a registry with a definition of `size` bytes for each record of a section. */
static void declare_all(Decompiler *in, Registry *registry, mien_tag tag, Element element,
                        size_t size)
{
    for (uint32_t i = 0; i < mien_count(&in->view, tag); i++) {
        const mien_label *label = mien_label_at(&in->view, tag, i);
        Named *named = pool_take(in->pool, size);
        *named = named_of(in, label, text_at(in, label->text), element);
        named->index = i;
        g_ptr_array_add(registry->list, named);
        in->is_forged |= !g_hash_table_insert(registry->by_id, (void *)named->id, named);
    }
}

/* ---- Expressions ----------------------------------------------------------------------------- */

/* A blob keeps only the hash of a tag, which serves as well to tell one from another. */
static char *word_at(const Decompiler *in, uint32_t index)
{
    const uint64_t *word = mien_word_at(&in->view, index);
    char *text = g_hash_table_lookup(in->words, word);
    return text ? text : pool_printf(in->pool, "#%" G_GINT64_MODIFIER "x", *word);
}

static void note_words(Decompiler *in, mien_tag tag)
{
    for (uint32_t i = 0; i < mien_count(&in->view, tag); i++) {
        const mien_label *label = mien_label_at(&in->view, tag, i);
        g_hash_table_insert(in->words, (void *)&label->id, (void *)text_at(in, label->text));
    }
}

static Who who_of(const Decompiler *in, uint32_t subject)
{
    return subject < MIEN_FIRST_NAMED
               ? (Who){subject, NULL}
               : (Who){MIEN_FIRST_NAMED, word_at(in, subject - MIEN_FIRST_NAMED)};
}

static const Expression *expression_of(Decompiler *in, uint32_t program);

static Step step_of(Decompiler *in, const mien_instruction *code)
{
    Step step = {code->opcode, {MIEN_NOBODY, NULL}, .other = who_of(in, code->other)};
    mien_operand operand = mien_operand_of(code->opcode);
    if (operand == MIEN_OPERAND_PROGRAM) {
        step.over = code->subject;
        step.body = expression_of(in, code->operand);
        return step;
    }
    step.who = who_of(in, code->subject);
    if (operand == MIEN_OPERAND_TRAIT) {
        step.trait = in->project->traits.list->pdata[code->operand];
    } else if (operand == MIEN_OPERAND_STATUS) {
        step.status = in->project->statuses.list->pdata[code->operand];
    } else if (operand == MIEN_OPERAND_WORD) {
        step.word = word_at(in, code->operand);
    }
    return step;
}

static const Expression *expression_of(Decompiler *in, uint32_t program)
{
    if (program == MIEN_NONE || in->expressions[program]) {
        return program == MIEN_NONE ? NULL : in->expressions[program];
    }
    mien_span code = mien_program_at(&in->view, program)->code;
    Step *steps = POOL_NEW(in->pool, Step, code.count);
    GPtrArray *reads = pool_list(in->pool);
    for (uint32_t i = 0; i < code.count; i++) {
        steps[i] = step_of(in, mien_instruction_at(&in->view, code.first + i));
        if (steps[i].trait) {
            g_ptr_array_add(reads, steps[i].trait);
        }
        for (uint32_t n = 0; steps[i].body && n < steps[i].body->read_count; n++) {
            g_ptr_array_add(reads, steps[i].body->reads[n]);
        }
    }
    in->expressions[program] = POOL_NEW(in->pool, Expression, 1);
    *in->expressions[program] =
        (Expression){NULL, steps, code.count, (Trait **)reads->pdata, .read_count = reads->len};
    return in->expressions[program];
}

static const Curve *curve_of(const Decompiler *in, uint32_t index)
{
    if (index == MIEN_NONE) {
        return NULL;
    }
    Curve *curve = POOL_NEW(in->pool, Curve, 1);
    curve->record = *mien_curve_at(&in->view, index);
    mien_span span = curve->record.points;
    mien_point *points = POOL_NEW(in->pool, mien_point, span.count);
    for (uint32_t i = 0; i < span.count; i++) {
        points[i] = *mien_point_at(&in->view, span.first + i);
    }
    curve->points = points;
    return curve;
}

static GArray *criteria_of(Decompiler *in, mien_span span)
{
    GArray *criteria = pool_array(in->pool, sizeof(Criterion));
    for (uint32_t i = span.first; i < mien_span_end(span); i++) {
        const mien_criterion *record = mien_criterion_at(&in->view, i);
        Criterion criterion = {expression_of(in, record->program), curve_of(in, record->curve),
                               text_at(in, record->text), .node = node_of(in, ELEMENT_CONSIDER)};
        g_array_append_val(criteria, criterion);
    }
    return criteria;
}

/* ---- Definitions ----------------------------------------------------------------------------- */

/* A trait's links are taken to be its terms, which lead to the same leaves. */
static void read_trait(Decompiler *in, Trait *trait)
{
    const mien_trait *record = mien_trait_at(&in->view, trait->named.index);
    trait->model = POOL_NEW(in->pool, Model, 1);
    trait->model->scope = record->scope;
    trait->form = record->form;
    trait->reading = expression_of(in, record->program);
    trait->link_count = record->terms.count;
    trait->links = POOL_NEW(in->pool, Link, trait->link_count);
    for (uint32_t i = 0; i < trait->link_count; i++) {
        const mien_term *term = mien_term_at(&in->view, record->terms.first + i);
        trait->links[i].to = in->project->traits.list->pdata[term->trait];
    }
    if (record->flags & MIEN_TRAIT_NAMED) {
        trait->values = POOL_NEW(in->pool, char *, MIEN_MAX_NAMED_VALUES + 1);
    }
    g_ptr_array_add(in->project->numbered, trait);
}

static void read_values_and_parts(Decompiler *in)
{
    const Project *project = in->project;
    for (uint32_t i = 0; i < mien_count(&in->view, MIEN_NAMED_VALUES); i++) {
        const mien_named_value *value = mien_named_value_at(&in->view, i);
        Trait *trait = project->traits.list->pdata[value->leaf];
        if (trait->values && value->number < MIEN_MAX_NAMED_VALUES) {
            trait->values[value->number] = (char *)text_at(in, value->label.name);
        }
    }
    for (uint32_t i = 0; i < mien_count(&in->view, MIEN_PARTS); i++) {
        const mien_part_record *record = mien_part_at(&in->view, i);
        Trait *trait = project->traits.list->pdata[record->trait];
        bool is_status = record->kind == MIEN_PART_STATUS;
        const Registry *sources = is_status ? &project->statuses : &project->traits;
        ValuePart part = {record->kind, list_item(sources->list, record->what),
                          .name = text_at(in, record->name)};
        trait->parts = trait->parts ? trait->parts : pool_array(in->pool, sizeof part);
        g_array_append_val(trait->parts, part);
        trait->modifiers = is_status && !trait->modifiers ? pool_list(in->pool) : trait->modifiers;
    }
}

static void read_event(const Decompiler *in, Event *event)
{
    const mien_event *record = mien_event_at(&in->view, event->named.index);
    event->loudness = record->loudness;
    event->has_loudness = record->loudness > 0;
    event->has_memory = record->half_life > 0;
    event->tags = POOL_NEW(in->pool, char *, record->tags.count + 1);
    for (uint32_t i = 0; i < record->tags.count; i++) {
        event->tags[i] = word_at(in, record->tags.first + i);
    }
}

static void read_behaviours(Decompiler *in, Registry *registry, mien_tag tag, Element element)
{
    declare_all(in, registry, tag, element, sizeof(Behaviour));
    FOR_EACH (Behaviour, behaviour, registry->list) {
        uint32_t index = behaviour->named.index;
        const mien_behaviour *record = mien_behaviour_at(&in->view, tag, index);
        behaviour->sort = record->sort;
        behaviour->criteria = criteria_of(in, record->option.criteria);
        if (tag == MIEN_ACTIONS) {
            const mien_action *action = mien_action_at(&in->view, index);
            behaviour->is_joint = action->flags & MIEN_ACTION_JOINT;
            behaviour->event = in->project->events.list->pdata[action->event];
            behaviour->event->is_action = true;
            behaviour->event->named.node = behaviour->named.node;
            in->is_forged |= !same_id(behaviour->event->named.id, behaviour->named.id);
        } else if (tag == MIEN_GOALS) {
            behaviour->wants = criteria_of(in, mien_goal_at(&in->view, index)->wants);
        } else {
            mien_span steps = mien_routine_at(&in->view, index)->steps;
            behaviour->steps = pool_list(in->pool);
            for (uint32_t i = steps.first; i < mien_span_end(steps); i++) {
                RoutineStep *step = POOL_NEW(in->pool, RoutineStep, 1);
                step->action = in->project->actions.list->pdata[mien_step_at(&in->view, i)->action];
                g_ptr_array_add(behaviour->steps, step);
            }
        }
    }
}

static void read_line(Decompiler *in, Option *option, mien_id id)
{
    uint32_t index = mien_find(&in->view, MIEN_LINES, id);
    if (index == MIEN_NONE) {
        return;
    }
    const mien_line *record = mien_line_at(&in->view, index);
    Line *line = option->line = POOL_NEW(in->pool, Line, 1);
    *line =
        (Line){record->label.id, text_at(in, record->label.name), text_at(in, record->label.text),
               .event = list_item(in->project->events.list, record->event)};
    if (line->event) {
        line->event->is_speech = true;
    }
    g_hash_table_insert(in->project->lines, &line->id, option);
}

static void read_choice(Decompiler *in, Choice *choice)
{
    const mien_choice *record = mien_choice_at(&in->view, choice->named.index);
    choice->has_lines = record->flags & MIEN_CHOICE_OF_LINES;
    choice->options = pool_list(in->pool);
    for (uint32_t i = record->options.first; i < mien_span_end(record->options); i++) {
        const mien_option *own = mien_option_at(&in->view, i);
        Option *option = POOL_NEW(in->pool, Option, 1);
        option->own_id = text_at(in, own->label.text);
        option->named = named_of(in, &own->label,
                                 pool_printf(in->pool, "%s.%s", choice->named.id, option->own_id),
                                 ELEMENT_OPTION);
        option->criteria = criteria_of(in, own->criteria);
        read_line(in, option, own->label.id);
        g_ptr_array_add(choice->options, option);
    }
}

static void read_project(Decompiler *in)
{
    Project *project = in->project;
    note_words(in, MIEN_CHARACTERS);
    note_words(in, MIEN_EVENTS);
    declare_all(in, &project->traits, MIEN_TRAITS, ELEMENT_TRAIT, sizeof(Trait));
    declare_all(in, &project->statuses, MIEN_STATUSES, ELEMENT_STATUS, sizeof(Status));
    declare_all(in, &project->roles, MIEN_ROLES, ELEMENT_ROLE, sizeof(Role));
    declare_all(in, &project->events, MIEN_EVENTS, ELEMENT_EVENT, sizeof(Event));
    declare_all(in, &project->rules, MIEN_RULES, ELEMENT_RULE, sizeof(Rule));
    declare_all(in, &project->choices, MIEN_CHOICES, ELEMENT_CHOICE, sizeof(Choice));
    FOR_EACH (Trait, trait, project->traits.list) {
        read_trait(in, trait);
    }
    read_values_and_parts(in);
    FOR_EACH (Event, event, project->events.list) {
        read_event(in, event);
    }
    read_behaviours(in, &project->actions, MIEN_ACTIONS, ELEMENT_ACTION);
    read_behaviours(in, &project->goals, MIEN_GOALS, ELEMENT_GOAL);
    read_behaviours(in, &project->routines, MIEN_ROUTINES, ELEMENT_ROUTINE);
    FOR_EACH (Choice, choice, project->choices.list) {
        read_choice(in, choice);
    }
    in->is_forged |= g_hash_table_size(project->lines) != mien_count(&in->view, MIEN_LINES);
}

Compilation *decompile(const char *path, GBytes *bytes, const char **reason)
{
    Source *root = NULL;
    g_autoptr(Compilation) compilation = compilation_for_input(path, &root);
    compilation->from_blob = true;
    compilation->bytes = g_bytes_ref(bytes);
    if (mien_blob_open(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &compilation->blob,
                       reason) != MIEN_OK) {
        return NULL;
    }
    Project *project = (Project *)compilation->project;
    g_autoptr(GHashTable) words = g_hash_table_new(g_int64_hash, g_int64_equal);
    Decompiler in = {.project = project, .pool = project->pool, .words = words};
    in.nowhere = source_new("");
    g_ptr_array_add(project->sources, in.nowhere);
    mien_view_of(compilation->blob, &in.view);
    in.expressions = POOL_NEW(in.pool, Expression *, mien_count(&in.view, MIEN_PROGRAMS));
    read_project(&in);
    *reason = "the blob's names do not go with its ids";
    return in.is_forged ? NULL : g_steal_pointer(&compilation);
}
