/* Spawns a character and a target, and turns the runtime's explanation into rows of scores. */
#include "editor/model/scores.h"

#include "compiler/model/behaviour.h"
#include "compiler/source/text.h"
#include "playtest/sim/catalog.h"
#include "runtime/src/format/maths.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_INPUTS = 12 };

/* A trait with a wider range than this gets no slider. */
#define WIDEST_INPUT 1e6

typedef struct Scoring {
    Scores *scores;
    const Project *project;
    GHashTable *supposed;
    const Behaviour *behaviour; /* null for a choice */
    OwnedWorld owned;
    mien_entity self;
    mien_entity target;
} Scoring;

/* ---- Choosing the character and the target --------------------------------------------------- */

static bool offers(const Character *thing, const Behaviour *action)
{
    while (thing && !(thing->offers && g_ptr_array_find(thing->offers, action, NULL))) {
        thing = thing->like;
    }
    return thing != NULL;
}

/* Returns the candidate with the wanted id, or else the first, preferring characters to
 * archetypes. */
static const Named *pick(const GPtrArray *candidates, const char *wanted)
{
    const Character *first = NULL;
    FOR_EACH (const Character, candidate, candidates) {
        if (wanted && same_id(candidate->named.id, wanted)) {
            return &candidate->named;
        }
        first = !first || (first->is_archetype && !candidate->is_archetype) ? candidate : first;
    }
    return first ? &first->named : NULL;
}

static GPtrArray *list_candidates(const Scoring *scoring, bool things)
{
    bool must_offer = things && scoring->scores->subject->node->element == ELEMENT_ACTION;
    GPtrArray *candidates = g_ptr_array_new();
    FOR_EACH (Character, character, scoring->project->characters.list) {
        if (character->named.taken && character->is_thing == things &&
            &character->named != scoring->scores->character &&
            (!must_offer || offers(character, scoring->behaviour))) {
            g_ptr_array_add(candidates, character);
        }
    }
    return candidates;
}

static void choose_characters(Scoring *scoring, const ScoreRequest *request)
{
    Scores *scores = scoring->scores;
    const Attribute *aim = node_attribute(scores->subject->node, FIELD_TARGET);
    mien_sort sort = aim ? MIEN_SORT_CHARACTER + (mien_sort)aim->number : MIEN_SORT_NOBODY;
    sort = scoring->behaviour ? scoring->behaviour->sort : sort;
    g_autoptr(GPtrArray) characters = list_candidates(scoring, false);
    scores->character = pick(characters, request->character);
    if (sort != MIEN_SORT_NOBODY) {
        scores->targets = list_candidates(scoring, sort == MIEN_SORT_THING);
        scores->target = pick(scores->targets, request->target);
    }
}

static mien_entity spawn(const Scoring *scoring, const Named *named, float x)
{
    mien_entity entity = 0;
    mien_spawn(scoring->owned.world, named ? mien_id_of(named->id) : 0, &entity);
    mien_place(scoring->owned.world, entity, &(mien_body){.position = {x}});
    return entity;
}

static bool set_up_world(Scoring *scoring)
{
    const Scores *scores = scoring->scores;
    mien_world_def def = {sizeof def, .capacity = 2};
    if (owned_world_init(&scoring->owned, scores->snapshot->blob, &def) != MIEN_OK) {
        return false;
    }
    const Node *node = scores->subject->node;
    bool wants_thing = node_number(node, scoring->behaviour ? FIELD_AIM : FIELD_TARGET) == 1;
    scoring->self = spawn(scoring, scores->character, 0);
    if (scores->target || (scores->targets && !wants_thing)) {
        scoring->target = spawn(scoring, scores->target, 0.5f);
    }
    return true;
}

/* ---- Trying other values --------------------------------------------------------------------- */

/* Returns the prefix of the input's key, or null unless the step reads a trait of the character,
 * the target, their tie or the world. */
static const char *input_prefix(const Step *step)
{
    if (step->trait->model->scope == MIEN_OF_TIES) {
        bool is_theirs = step->who.subject == MIEN_SELF && step->other.subject == MIEN_TARGET;
        return is_theirs ? "tie(self, target)." : NULL;
    }
    if (step->trait->model->scope == MIEN_OF_WORLD || step->who.subject == MIEN_SELF) {
        return "";
    }
    return step->who.subject == MIEN_TARGET ? "target." : NULL;
}

static bool has_input(const Scores *scores, const char *key)
{
    FOR_EACH (const ScoreInput, input, scores->inputs) {
        if (strcmp(input->key, key) == 0) {
            return true;
        }
    }
    return false;
}

static void add_inputs(Scores *scores, const Expression *expression)
{
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        const Trait *trait = expression->steps[i].trait;
        const char *prefix = trait ? input_prefix(&expression->steps[i]) : NULL;
        g_autofree char *key = prefix ? g_strconcat(prefix, trait->named.id, NULL) : NULL;
        if (!key || scores->inputs->len == MOST_INPUTS || has_input(scores, key)) {
            continue;
        }
        bool has_range = trait->max > trait->min && trait->max - trait->min <= WIDEST_INPUT;
        if (trait->form == MIEN_FORMULA && !(trait->is_fact && has_range)) {
            add_inputs(scores, *prefix ? NULL : trait->expression);
        } else if (has_range) {
            ScoreInput input = {g_steal_pointer(&key), trait, 0};
            g_ptr_array_add(scores->inputs, g_memdup2(&input, sizeof input));
        }
    }
}

static void add_inputs_of(Scores *scores, const GArray *criteria)
{
    for (guint i = 0; criteria && i < criteria->len; i++) {
        add_inputs(scores, g_array_index(criteria, Criterion, i).expression);
    }
}

static mien_entity owner_of(const Scoring *scoring, const ScoreInput *input)
{
    return g_str_has_prefix(input->key, "target.") ? scoring->target : scoring->self;
}

/* Answers for the game, where a fact has been supposed. */
static float supposed_fact(void *data, mien_id fact, mien_entity who, mien_entity whom)
{
    const Scoring *scoring = data;
    FOR_EACH (const ScoreInput, input, scoring->scores->inputs) {
        const double *supposed =
            scoring->supposed ? g_hash_table_lookup(scoring->supposed, input->key) : NULL;
        bool is_theirs =
            (!who || who == owner_of(scoring, input)) && (!whom || whom == scoring->target);
        if (supposed && is_theirs && mien_id_of(input->trait->named.id) == fact) {
            return (float)*supposed;
        }
    }
    return NAN;
}

static void set_and_read_inputs(Scoring *scoring)
{
    mien_world *world = scoring->owned.world;
    mien_set_fact_source(world, supposed_fact, scoring);
    for (int reading = 0; reading <= 1; reading++) {
        FOR_EACH (ScoreInput, input, scoring->scores->inputs) {
            const double *supposed =
                scoring->supposed ? g_hash_table_lookup(scoring->supposed, input->key) : NULL;
            mien_entity whose = owner_of(scoring, input);
            mien_id id = mien_id_of(input->trait->named.id);
            bool is_of_tie = input->trait->model->scope == MIEN_OF_TIES;
            float value = 0;
            if (reading && is_of_tie) {
                mien_tie_get(world, scoring->self, scoring->target, id, &value);
            } else if (reading) {
                mien_get(world, whose, id, &value);
            } else if (supposed && is_of_tie) {
                mien_tie_set(world, scoring->self, scoring->target, id, (float)*supposed);
            } else if (supposed) {
                mien_set(world, whose, id, (float)*supposed);
            }
            input->value = mien_widen(value);
            scoring->scores->supposes |= supposed != NULL;
        }
    }
}

/* ---- Reading the runtime's reasons ---------------------------------------------------------- */

static ScoreRow *add_row(const Scoring *scoring, const mien_reason *reason, const GArray **criteria)
{
    static const Element elements[] = {[MIEN_REASON_ACTION] = ELEMENT_ACTION,
                                       [MIEN_REASON_GOAL] = ELEMENT_GOAL,
                                       [MIEN_REASON_ROUTINE] = ELEMENT_ROUTINE};
    const Named *named = NULL;
    if (reason->kind == MIEN_REASON_OPTION) {
        named = ((const Choice *)scoring->scores->subject)->options->pdata[reason->index];
        *criteria = ((const Option *)named)->criteria;
    } else {
        named =
            address_named(scoring->project, (Address){elements[reason->kind], .id = reason->text});
        *criteria = ((const Behaviour *)named)->criteria;
    }
    ScoreRow row = {named, mien_widen(reason->output),
                    .factors = g_array_new(false, false, sizeof(Factor))};
    ScoreRow *kept = g_memdup2(&row, sizeof row);
    g_ptr_array_add(scoring->scores->rows, kept);
    return kept;
}

/* Takes a step, an obstacle or an unmet requirement of the goal that is the subject. */
static void add_to_outlook(const Scoring *scoring, const mien_reason *reason)
{
    GString *outlook = scoring->scores->outlook;
    if (reason->kind == MIEN_REASON_OBSTACLE) {
        g_autofree char *verdict = g_strdup_printf(_("Not pursued: %s."), reason->text);
        g_string_prepend(outlook, verdict);
    } else if (reason->kind == MIEN_REASON_MORE_STEPS) {
        g_string_append_printf(outlook, " %s", _("Further steps reach the goal."));
    } else if (reason->kind == MIEN_REASON_UNMET) {
        const char *lead =
            outlook->len > 0 ? _("These steps stop short of") : _("No plan gets as far as");
        g_string_append_printf(outlook, " %s %s.", lead, reason->text);
    } else {
        Named *action =
            address_named(scoring->project, (Address){ELEMENT_ACTION, .id = reason->text});
        g_ptr_array_add(scoring->scores->plan, action);
        bool is_first = outlook->len == 0;
        g_string_truncate(outlook, is_first ? 0 : outlook->len - 1);
        g_string_append_printf(outlook, "%s%s", is_first ? _("Plan: ") : _(", then "),
                               named_title(action));
        if (reason->output > 1) {
            g_string_append_printf(outlook, _(" %.0f times"), reason->output);
        }
        g_string_append_c(outlook, '.');
    }
}

/* Adds a reason to the row above it. The runtime gives a row's criteria in their written order. */
static void add_line(const Scoring *scoring, ScoreRow *row, const GArray *criteria,
                     const mien_reason *reason)
{
    bool is_of_plan = reason->kind == MIEN_REASON_STEP || reason->kind == MIEN_REASON_UNMET ||
                      reason->kind == MIEN_REASON_MORE_STEPS ||
                      reason->kind == MIEN_REASON_OBSTACLE;
    if (is_of_plan && row->named == scoring->scores->subject) {
        add_to_outlook(scoring, reason);
    }
    if (reason->kind == MIEN_REASON_OBSTACLE) {
        row->obstacle = row->obstacle ? row->obstacle : reason->text;
    } else if (!is_of_plan && row->factors->len < criteria->len) {
        Factor factor = {g_array_index(criteria, Criterion, row->factors->len).node, reason->text,
                         mien_widen(reason->input), mien_widen(reason->output)};
        g_array_append_val(row->factors, factor);
    }
}

static mien_id explain(const Scoring *scoring, mien_reason *reasons, uint32_t *count)
{
    if (scoring->behaviour) {
        mien_activity activity = {0};
        mien_explain_mind(scoring->owned.world, scoring->self, &activity, reasons, *count, count);
        return activity.cause ? activity.cause : activity.action;
    }
    mien_decision decision = {0};
    mien_explain(scoring->owned.world, scoring->self, mien_id_of(scoring->scores->subject->id),
                 scoring->target, &decision, reasons, *count, count);
    return decision.option;
}

static void read_reasons(const Scoring *scoring)
{
    uint32_t count = 0;
    explain(scoring, NULL, &count);
    g_autofree mien_reason *reasons = g_new0(mien_reason, count + 1);
    mien_id chosen = explain(scoring, reasons, &count);
    ScoreRow *row = NULL;
    const GArray *criteria = NULL;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t kind = reasons[i].kind;
        if (kind == MIEN_REASON_OPTION ||
            (kind >= MIEN_REASON_ACTION && kind <= MIEN_REASON_ROUTINE)) {
            row = add_row(scoring, &reasons[i], &criteria);
            row->is_chosen = reasons[i].option == chosen && row->score >= 0;
        } else if (row) {
            add_line(scoring, row, criteria, &reasons[i]);
        }
    }
}

static int compare_rows(const void *left, const void *right, void *subject)
{
    const ScoreRow *a = *(ScoreRow *const *)left;
    const ScoreRow *b = *(ScoreRow *const *)right;
    if (a->named->node->element == ELEMENT_OPTION) {
        return a->named->node->span.start < b->named->node->span.start ? -1 : 1;
    }
    if (a->named == subject || b->named == subject) {
        return (b->named == subject) - (a->named == subject);
    }
    return (a->score < b->score) - (a->score > b->score);
}

static void row_free(void *data)
{
    g_array_unref(((ScoreRow *)data)->factors);
    g_free(data);
}

static void input_free(void *data)
{
    g_free(((ScoreInput *)data)->key);
    g_free(data);
}

static Scores *score(Snapshot *snapshot, const ScoreRequest *request)
{
    Element element = request->subject.element;
    const Named *subject = address_named(snapshot->project, request->subject);
    bool is_behaviour =
        element == ELEMENT_ACTION || element == ELEMENT_GOAL || element == ELEMENT_ROUTINE;
    if (!subject || !subject->taken || !(is_behaviour || element == ELEMENT_CHOICE)) {
        return NULL;
    }
    Scores *scores = g_new(Scores, 1);
    *scores = (Scores){snapshot_ref(snapshot),
                       subject,
                       .rows = g_ptr_array_new_with_free_func(row_free),
                       .inputs = g_ptr_array_new_with_free_func(input_free),
                       .plan = g_ptr_array_new(),
                       .outlook = g_string_new(NULL)};
    Scoring scoring = {scores, snapshot->project, request->supposed,
                       .behaviour = is_behaviour ? (const Behaviour *)subject : NULL};
    if (is_behaviour) {
        add_inputs_of(scores, scoring.behaviour->wants);
        add_inputs_of(scores, scoring.behaviour->criteria);
    } else {
        FOR_EACH (const Option, option, ((const Choice *)subject)->options) {
            add_inputs_of(scores, option->criteria);
        }
    }
    choose_characters(&scoring, request);
    if (set_up_world(&scoring)) {
        set_and_read_inputs(&scoring);
        read_reasons(&scoring);
    }
    owned_world_clear(&scoring.owned);
    g_ptr_array_sort_with_data(scores->rows, compare_rows, (void *)subject);
    return scores;
}

/* Whether the subject gets as far as its criteria, or any of its options can be chosen. */
static bool is_in_play(const Scores *scores)
{
    FOR_EACH (const ScoreRow, row, scores->rows) {
        bool is_option = row->named->node->element == ELEMENT_OPTION;
        if (is_option ? row->score >= 0 : row->named == scores->subject && row->factors->len > 0) {
            return true;
        }
    }
    return false;
}

/* Until the user picks someone, the first few of the cast are tried for one whom it suits. */
Scores *scores_new(Snapshot *snapshot, const ScoreRequest *request)
{
    const guint most_tried = 6;
    Scores *first = score(snapshot, request);
    const GPtrArray *cast = snapshot->project->characters.list;
    const ScoreRow *own = first ? list_item(first->rows, 0) : NULL;
    bool is_settled = !own || request->character || own->score >= 0 || is_in_play(first);
    for (guint i = 0; !is_settled && i < MIN(cast->len, most_tried); i++) {
        ScoreRequest another = *request;
        const Character *character = cast->pdata[i];
        another.character = character->named.id;
        Scores *scores = score(snapshot, &another);
        if (!character->is_archetype && is_in_play(scores)) {
            scores_free(first);
            return scores;
        }
        scores_free(scores);
    }
    return first;
}

void scores_free(Scores *scores)
{
    g_clear_pointer(&scores->targets, g_ptr_array_unref);
    g_ptr_array_unref(scores->rows);
    g_ptr_array_unref(scores->inputs);
    g_ptr_array_unref(scores->plan);
    g_string_free(scores->outlook, true);
    snapshot_unref(scores->snapshot);
    g_free(scores);
}

const Factor *scores_factor(const Scores *scores, Address address)
{
    const Node *node = scores ? address_node(scores->snapshot->project, address) : NULL;
    for (guint i = 0; node && i < scores->rows->len; i++) {
        const GArray *factors = ((const ScoreRow *)scores->rows->pdata[i])->factors;
        for (guint at = 0; at < factors->len; at++) {
            if (g_array_index(factors, Factor, at).node == node) {
                return &g_array_index(factors, Factor, at);
            }
        }
    }
    return NULL;
}
