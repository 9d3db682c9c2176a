/* The checks that each field of a record must pass on its own. They follow no index, so they are
 * safe on any bytes. Each section in sections.h has a function here. */
#include "maths.h"
#include "verify.h"

typedef struct field_checker {
    const mien_view *view;
    uint32_t claimed[MIEN_TAG_END]; /* how many records of each section have an owner so far */
} field_checker;

/* ---- Kinds of field ------------------------------------------------------------------------- */

static int is_index(const field_checker *c, mien_tag tag, uint32_t index)
{
    return index < mien_count(c->view, tag);
}

static int is_index_or_none(const field_checker *c, mien_tag tag, uint32_t index)
{
    return index == MIEN_NONE || is_index(c, tag, index);
}

static int is_span(const field_checker *c, mien_tag tag, mien_span span)
{
    return (uint64_t)span.first + span.count <= mien_count(c->view, tag);
}

/* A span that verify.c will walk must start where its previous owner's ended. So no record is
 * walked twice, and verifying takes linear time. */
static int claim_span(field_checker *c, mien_tag tag, mien_span span)
{
    if (span.first != c->claimed[tag] || !is_span(c, tag, span)) {
        return 0;
    }
    c->claimed[tag] += span.count;
    return 1;
}

static int is_label(const field_checker *c, const mien_label *label)
{
    return label->id != 0 && is_index(c, MIEN_STRINGS, label->text) &&
           is_index(c, MIEN_STRINGS, label->name);
}

static int is_subject(const field_checker *c, uint32_t subject)
{
    return subject <= MIEN_NOBODY ||
           (subject >= MIEN_FIRST_NAMED && is_index(c, MIEN_WORDS, subject - MIEN_FIRST_NAMED));
}

static int is_amount(const field_checker *c, mien_amount amount)
{
    return is_index_or_none(c, MIEN_PROGRAMS, amount.program) && mien_is_finite(amount.constant);
}

/* A tag from a later version is let through, because no lookup in this version can match it. */
static int is_reference(const field_checker *c, uint32_t tag, uint32_t index)
{
    return tag >= MIEN_TAG_END || is_index(c, (mien_tag)tag, index);
}

static int is_fraction(float value)
{
    return mien_within(value, 0, 1);
}

static int is_moderate(float value)
{
    return mien_within(value, -MIEN_MAX_MAGNITUDE, MIEN_MAX_MAGNITUDE);
}

static int is_distance(float value)
{
    return mien_within(value, 0, MIEN_MAX_DISTANCE);
}

static int is_duration(float seconds)
{
    return mien_within(seconds, 0, 1e11f);
}

/* ---- The summary and names ------------------------------------------------------------------ */

static const char *fields_of_summary(field_checker *c, const mien_summary *summary)
{
    uint32_t choices = mien_count(c->view, MIEN_CHOICES);
    MIEN_IN_RANGE("summary.stack_depth", summary->stack_depth <= MIEN_MAX_STACK);
    MIEN_IN_RANGE("summary.nesting", summary->nesting <= MIEN_MAX_NESTING);
    MIEN_IN_RANGE("summary.most_options",
                  summary->most_options <= MIEN_MAX_OPTIONS &&
                      summary->most_options <= mien_count(c->view, MIEN_OPTIONS));
    MIEN_IN_RANGE("summary.held_count", summary->held_count <= choices);
    MIEN_IN_RANGE("summary.held_targeted_count", summary->held_targeted_count <= choices);
    MIEN_IN_RANGE("summary.most_ties", summary->most_ties <= MIEN_MAX_AUTHORED_TIES);
    MIEN_IN_RANGE("summary.cooldown_count",
                  summary->cooldown_count <= mien_count(c->view, MIEN_ACTIONS));
    MIEN_IN_RANGE("summary.trigger_count",
                  summary->trigger_count <= mien_count(c->view, MIEN_RULES));
    for (uint32_t store = 0; store < MIEN_STORES; store++) {
        const mien_extent *extent = &summary->extents[store];
        MIEN_IN_RANGE("summary.extents.leaves", claim_span(c, MIEN_TRAITS, extent->leaves));
        MIEN_IN_RANGE("summary.extents.drifts", claim_span(c, MIEN_DRIFTS, extent->drifts));
        MIEN_IN_RANGE("summary.extents.samples", claim_span(c, MIEN_SAMPLES, extent->samples));
    }
    return NULL;
}

static const char *fields_of_aliases(const field_checker *c, const mien_alias *alias)
{
    MIEN_IN_RANGE("aliases.index", is_reference(c, alias->tag, alias->index));
    return NULL;
}

static const char *fields_of_names(const field_checker *c, const uint32_t *slot)
{
    uint32_t tag = *slot >> MIEN_SLOT_TAG_SHIFT;
    MIEN_IN_RANGE("names.slot", *slot == 0 || is_reference(c, tag, *slot & MIEN_SLOT_INDEX_MASK));
    return NULL;
}

/* ---- Expressions ---------------------------------------------------------------------------- */

static const char *fields_of_programs(field_checker *c, const mien_program *program)
{
    MIEN_IN_RANGE("programs.code", claim_span(c, MIEN_CODE, program->code));
    return NULL;
}

static int is_operand(const field_checker *c, mien_operand kind, uint32_t operand)
{
    switch (kind) {
    case MIEN_OPERAND_FLOAT:
        return mien_is_finite(mien_float_from_bits(operand));
    case MIEN_OPERAND_TRAIT:
        return is_index(c, MIEN_TRAITS, operand);
    case MIEN_OPERAND_CURVE:
        return is_index(c, MIEN_CURVES, operand);
    case MIEN_OPERAND_PROGRAM:
        return is_index(c, MIEN_PROGRAMS, operand);
    case MIEN_OPERAND_WORD:
        return is_index(c, MIEN_WORDS, operand);
    case MIEN_OPERAND_ROLE:
        return is_index_or_none(c, MIEN_ROLES, operand);
    case MIEN_OPERAND_OUTPUT:
        return is_index(c, MIEN_POLICIES, operand / MIEN_MAX_OUTPUTS);
    case MIEN_OPERAND_NONE:
    case MIEN_OPERAND_SORT:
    case MIEN_OPERAND_SALT:
    case MIEN_OPERAND_INPUT:
        break; /* The evaluator is safe with any value of these. */
    }
    return 1;
}

static const char *fields_of_code(const field_checker *c, const mien_instruction *step)
{
    int is_collection = step->subject != MIEN_OVER_NOTHING && step->subject <= MIEN_OVER_PERCEIVED;
    MIEN_IN_RANGE("code.opcode", mien_is_opcode(step->opcode));
    MIEN_IN_RANGE("code.subject", mien_class_of(step->opcode) == MIEN_CLASS_AGGREGATE
                                      ? is_collection
                                      : is_subject(c, step->subject));
    MIEN_IN_RANGE("code.other", is_subject(c, step->other));
    MIEN_IN_RANGE("code.operand", is_operand(c, mien_operand_of(step->opcode), step->operand));
    return NULL;
}

static const char *fields_of_curves(field_checker *c, const mien_curve *curve)
{
    MIEN_IN_RANGE("curves.shape", curve->shape < MIEN_SHAPE_END);
    MIEN_IN_RANGE("curves.origin", is_moderate(curve->origin));
    MIEN_IN_RANGE("curves.scale", is_moderate(curve->scale) && curve->scale != 0);
    MIEN_IN_RANGE("curves.exponent", mien_within(curve->exponent, FLT_MIN, MIEN_MAX_MAGNITUDE));
    MIEN_IN_RANGE("curves.low", is_fraction(curve->low));
    MIEN_IN_RANGE("curves.high", is_fraction(curve->high));
    MIEN_IN_RANGE("curves.points", claim_span(c, MIEN_POINTS, curve->points));
    return NULL;
}

static const char *fields_of_points(const field_checker *c, const mien_point *point)
{
    (void)c;
    MIEN_IN_RANGE("points.x", is_moderate(point->x));
    MIEN_IN_RANGE("points.y", is_fraction(point->y));
    return NULL;
}

/* ---- Traits --------------------------------------------------------------------------------- */

static const char *fields_of_traits(field_checker *c, const mien_trait *trait)
{
    MIEN_IN_RANGE("traits.label", is_label(c, &trait->label));
    MIEN_IN_RANGE("traits.aspect", is_index(c, MIEN_STRINGS, trait->aspect));
    MIEN_IN_RANGE("traits.low", is_index(c, MIEN_STRINGS, trait->low));
    MIEN_IN_RANGE("traits.high", is_index(c, MIEN_STRINGS, trait->high));
    MIEN_IN_RANGE("traits.form", trait->form <= MIEN_FORMULA);
    MIEN_IN_RANGE("traits.scope", trait->scope <= MIEN_OF_WORLD);
    MIEN_IN_RANGE("traits.min", mien_is_finite(trait->min));
    MIEN_IN_RANGE("traits.max", mien_is_finite(trait->max));
    MIEN_IN_RANGE("traits.program", is_index_or_none(c, MIEN_PROGRAMS, trait->program));
    MIEN_IN_RANGE("traits.terms", claim_span(c, MIEN_TERMS, trait->terms));
    MIEN_IN_RANGE("traits.start_program", is_index_or_none(c, MIEN_PROGRAMS, trait->start_program));
    return NULL;
}

static const char *fields_of_terms(const field_checker *c, const mien_term *term)
{
    MIEN_IN_RANGE("terms.trait", is_index(c, MIEN_TRAITS, term->trait));
    MIEN_IN_RANGE("terms.weight", mien_within(term->weight, -1, 1));
    return NULL;
}

static const char *fields_of_compliances(const field_checker *c, const float *value)
{
    (void)c;
    MIEN_IN_RANGE("compliances.value",
                  mien_within(*value, MIEN_MIN_COMPLIANCE, MIEN_MAX_MAGNITUDE));
    return NULL;
}

static const char *fields_of_influences(const field_checker *c, const mien_influence *influence)
{
    MIEN_IN_RANGE("influences.trait", is_index(c, MIEN_TRAITS, influence->trait));
    MIEN_IN_RANGE("influences.from", is_index(c, MIEN_TRAITS, influence->from));
    MIEN_IN_RANGE("influences.weight", is_moderate(influence->weight));
    MIEN_IN_RANGE("influences.name", is_index(c, MIEN_STRINGS, influence->name));
    return NULL;
}

static const char *fields_of_drifts(const field_checker *c, const mien_drift *drift)
{
    (void)c;
    MIEN_IN_RANGE("drifts.motion", drift->motion <= MIEN_RATE_TO_REST);
    MIEN_IN_RANGE("drifts.rest", mien_is_finite(drift->rest.constant));
    MIEN_IN_RANGE("drifts.pace", mien_is_finite(drift->pace.constant));
    return NULL;
}

static const char *fields_of_samples(const field_checker *c, const mien_sample *sample)
{
    MIEN_IN_RANGE("samples.program", is_index(c, MIEN_PROGRAMS, sample->program));
    return NULL;
}

/* ---- Choices -------------------------------------------------------------------------------- */

static const char *fields_of_choices(const field_checker *c, const mien_choice *choice)
{
    MIEN_IN_RANGE("choices.label", is_label(c, &choice->label));
    MIEN_IN_RANGE("choices.options", is_span(c, MIEN_OPTIONS, choice->options));
    MIEN_IN_RANGE("choices.margin", is_fraction(choice->margin));
    MIEN_IN_RANGE("choices.within", is_fraction(choice->within));
    return NULL;
}

static const char *fields_of_options(field_checker *c, const mien_option *option)
{
    MIEN_IN_RANGE("options.label", is_label(c, &option->label));
    MIEN_IN_RANGE("options.criteria", claim_span(c, MIEN_CRITERIA, option->criteria));
    MIEN_IN_RANGE("options.weight", is_fraction(option->weight));
    return NULL;
}

static const char *fields_of_criteria(const field_checker *c, const mien_criterion *criterion)
{
    MIEN_IN_RANGE("criteria.program", is_index(c, MIEN_PROGRAMS, criterion->program));
    MIEN_IN_RANGE("criteria.curve", is_index_or_none(c, MIEN_CURVES, criterion->curve));
    MIEN_IN_RANGE("criteria.text", is_index(c, MIEN_STRINGS, criterion->text));
    return NULL;
}

/* ---- Characters and populations ------------------------------------------------------------- */

static const char *fields_of_characters(field_checker *c, const mien_character *character)
{
    MIEN_IN_RANGE("characters.label", is_label(c, &character->label));
    MIEN_IN_RANGE("characters.values", claim_span(c, MIEN_VALUES, character->values));
    MIEN_IN_RANGE("characters.like", is_index_or_none(c, MIEN_CHARACTERS, character->like));
    MIEN_IN_RANGE("characters.depth", character->depth <= MIEN_MAX_LIKE_DEPTH);
    MIEN_IN_RANGE("characters.tags", is_span(c, MIEN_WORDS, character->tags));
    MIEN_IN_RANGE("characters.ties", is_span(c, MIEN_TIES, character->ties));
    MIEN_IN_RANGE("characters.offers", is_span(c, MIEN_OFFERS, character->offers));
    return NULL;
}

static const char *fields_of_roles(const field_checker *c, const mien_role *role)
{
    MIEN_IN_RANGE("roles.label", is_label(c, &role->label));
    MIEN_IN_RANGE("roles.inverse", is_index_or_none(c, MIEN_ROLES, role->inverse));
    return NULL;
}

static const char *fields_of_ties(field_checker *c, const mien_authored_tie *tie)
{
    uint32_t roles = mien_count(c->view, MIEN_ROLES);
    MIEN_IN_RANGE("ties.to", tie->to != 0);
    MIEN_IN_RANGE("ties.roles", roles >= MIEN_MAX_ROLES || tie->roles >> roles == 0);
    MIEN_IN_RANGE("ties.keeps", claim_span(c, MIEN_KEEPS, tie->keeps));
    return NULL;
}

static const char *fields_of_populations(const field_checker *c, const mien_population *population)
{
    MIEN_IN_RANGE("populations.label", is_label(c, &population->label));
    MIEN_IN_RANGE("populations.members", is_span(c, MIEN_MEMBERS, population->members));
    MIEN_IN_RANGE("populations.variations", is_span(c, MIEN_VARIATIONS, population->variations));
    return NULL;
}

/* The keeps of members follow those of ties, whose section is checked first. */
static const char *fields_of_members(field_checker *c, const mien_member *member)
{
    MIEN_IN_RANGE("members.character", is_index(c, MIEN_CHARACTERS, member->character));
    MIEN_IN_RANGE("members.share_end", is_fraction(member->share_end));
    MIEN_IN_RANGE("members.keeps", claim_span(c, MIEN_KEEPS, member->keeps));
    return NULL;
}

static const char *fields_of_keeps(const field_checker *c, const mien_keep *keep)
{
    MIEN_IN_RANGE("keeps.trait", is_index(c, MIEN_TRAITS, keep->trait));
    MIEN_IN_RANGE("keeps.value", is_moderate(keep->value));
    return NULL;
}

static const char *fields_of_variations(const field_checker *c, const mien_variation *variation)
{
    MIEN_IN_RANGE("variations.trait", is_index(c, MIEN_TRAITS, variation->trait));
    MIEN_IN_RANGE("variations.distribution", variation->distribution < MIEN_DISTRIBUTION_END);
    MIEN_IN_RANGE("variations.base", mien_is_finite(variation->base));
    MIEN_IN_RANGE("variations.spread", mien_is_finite(variation->spread));
    if (variation->distribution != MIEN_SOME) {
        MIEN_IN_RANGE("variations.picks", is_span(c, MIEN_PICKS, variation->picks));
        return NULL;
    }
    MIEN_IN_RANGE("variations.base", mien_within(variation->base, 0, MIEN_MAX_CANDIDATES));
    MIEN_IN_RANGE("variations.spread", mien_within(variation->spread, 0, MIEN_MAX_CANDIDATES));
    MIEN_IN_RANGE("variations.picks", is_span(c, MIEN_CANDIDATES, variation->picks) &&
                                          variation->picks.count <= MIEN_MAX_CANDIDATES);
    return NULL;
}

static const char *fields_of_loadings(const field_checker *c, const mien_loading *loading)
{
    MIEN_IN_RANGE("loadings.variation", is_index(c, MIEN_VARIATIONS, loading->variation));
    MIEN_IN_RANGE("loadings.weight", mien_within(loading->weight, -1, 1));
    return NULL;
}

static const char *fields_of_candidates(const field_checker *c, const mien_candidate *candidate)
{
    MIEN_IN_RANGE("candidates.trait", is_index(c, MIEN_TRAITS, candidate->trait));
    MIEN_IN_RANGE("candidates.value", is_moderate(candidate->value));
    MIEN_IN_RANGE("candidates.weight", mien_within(candidate->weight, 0, MIEN_MAX_MAGNITUDE));
    return NULL;
}

static const char *fields_of_picks(const field_checker *c, const float *value)
{
    (void)c;
    MIEN_IN_RANGE("picks.value", is_moderate(*value));
    return NULL;
}

/* ---- Events, rules and effects -------------------------------------------------------------- */

static const char *fields_of_events(const field_checker *c, const mien_event *event)
{
    MIEN_IN_RANGE("events.label", is_label(c, &event->label));
    MIEN_IN_RANGE("events.tags", is_span(c, MIEN_WORDS, event->tags));
    MIEN_IN_RANGE("events.listeners", is_span(c, MIEN_LISTENERS, event->listeners));
    MIEN_IN_RANGE("events.amount", is_amount(c, event->amount));
    MIEN_IN_RANGE("events.loudness", is_distance(event->loudness));
    MIEN_IN_RANGE("events.half_life", is_duration(event->half_life));
    return NULL;
}

static const char *fields_of_listeners(const field_checker *c, const uint32_t *rule)
{
    MIEN_IN_RANGE("listeners.rule", is_index(c, MIEN_RULES, *rule));
    return NULL;
}

static const char *fields_of_rules(const field_checker *c, const mien_rule *rule)
{
    MIEN_IN_RANGE("rules.label", is_label(c, &rule->label));
    MIEN_IN_RANGE("rules.effects", is_span(c, MIEN_EFFECTS, rule->effects));
    MIEN_IN_RANGE("rules.condition", is_index_or_none(c, MIEN_PROGRAMS, rule->condition));
    return NULL;
}

static int is_object_of(const field_checker *c, mien_verb verb, uint32_t what)
{
    switch (verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        return is_index(c, MIEN_TRAITS, what);
    case MIEN_EMIT:
        return is_index(c, MIEN_EVENTS, what);
    case MIEN_TELL:
    case MIEN_FORGET:
        return is_index_or_none(c, MIEN_WORDS, what);
    case MIEN_GRANT:
    case MIEN_REVOKE:
        return is_index(c, MIEN_ROLES, what);
    }
    return 0;
}

static const char *fields_of_effects(const field_checker *c, const mien_effect *effect)
{
    MIEN_IN_RANGE("effects.verb", effect->verb < MIEN_VERB_END);
    MIEN_IN_RANGE("effects.each", effect->each <= MIEN_OVER_PERCEIVED);
    MIEN_IN_RANGE("effects.subject", is_subject(c, effect->subject));
    MIEN_IN_RANGE("effects.other", is_subject(c, effect->other));
    MIEN_IN_RANGE("effects.recipient", is_subject(c, effect->recipient));
    MIEN_IN_RANGE("effects.what", is_object_of(c, (mien_verb)effect->verb, effect->what));
    MIEN_IN_RANGE("effects.condition", is_index_or_none(c, MIEN_PROGRAMS, effect->condition));
    MIEN_IN_RANGE("effects.amount", is_amount(c, effect->amount));
    MIEN_IN_RANGE("effects.confidence", is_amount(c, effect->confidence));
    return NULL;
}

/* ---- Actions, goals and routines ------------------------------------------------------------ */

/* The fields that start all three. It is a macro so that each phrase can name its section. */
#define BEHAVIOUR_IN_RANGE(section, b)                                                             \
    MIEN_IN_RANGE(section ".label", is_label(c, &(b).option.label));                               \
    MIEN_IN_RANGE(section ".criteria", is_span(c, MIEN_CRITERIA, (b).option.criteria));            \
    MIEN_IN_RANGE(section ".weight", is_fraction((b).option.weight));                              \
    MIEN_IN_RANGE(section ".own_count", (b).option.own_count <= (b).option.criteria.count);        \
    MIEN_IN_RANGE(section ".sort", (b).sort <= MIEN_SORT_THING);                                   \
    MIEN_IN_RANGE(section ".among", (b).among < MIEN_AMONG_END);                                   \
    MIEN_IN_RANGE(section ".role", is_index_or_none(c, MIEN_ROLES, (b).role));                     \
    MIEN_IN_RANGE(section ".range", is_distance((b).range))

static const char *fields_of_actions(const field_checker *c, const mien_action *action)
{
    BEHAVIOUR_IN_RANGE("actions", action->behaviour);
    MIEN_IN_RANGE("actions.effects", is_span(c, MIEN_EFFECTS, action->effects));
    MIEN_IN_RANGE("actions.consent", is_span(c, MIEN_CRITERIA, action->consent));
    MIEN_IN_RANGE("actions.consent_weight", is_fraction(action->consent_weight));
    MIEN_IN_RANGE("actions.event", is_index(c, MIEN_EVENTS, action->event));
    MIEN_IN_RANGE("actions.duration", is_amount(c, action->duration));
    MIEN_IN_RANGE("actions.cooldown", is_amount(c, action->cooldown));
    MIEN_IN_RANGE("actions.cost", is_amount(c, action->cost));
    MIEN_IN_RANGE("actions.reach", mien_is_finite(action->reach));
    MIEN_IN_RANGE("actions.patience", is_duration(action->patience));
    MIEN_IN_RANGE("actions.retry", is_duration(action->retry));
    MIEN_IN_RANGE("actions.commitment", is_fraction(action->commitment));
    return NULL;
}

static const char *fields_of_goals(const field_checker *c, const mien_goal *goal)
{
    BEHAVIOUR_IN_RANGE("goals", goal->behaviour);
    MIEN_IN_RANGE("goals.wants", is_span(c, MIEN_CRITERIA, goal->wants));
    return NULL;
}

/* Some blobs have this section, but nothing reads it. */
static const char *fields_of_disused(const field_checker *c, const uint32_t *word)
{
    (void)c;
    (void)word;
    return NULL;
}

static const char *fields_of_routines(const field_checker *c, const mien_routine *routine)
{
    BEHAVIOUR_IN_RANGE("routines", routine->behaviour);
    MIEN_IN_RANGE("routines.steps",
                  is_span(c, MIEN_STEPS, routine->steps) && routine->steps.count <= MIEN_MAX_STEPS);
    return NULL;
}

static const char *fields_of_steps(const field_checker *c, const mien_step *step)
{
    MIEN_IN_RANGE("steps.action", is_index(c, MIEN_ACTIONS, step->action));
    MIEN_IN_RANGE("steps.word", is_index_or_none(c, MIEN_WORDS, step->word));
    MIEN_IN_RANGE("steps.condition", is_index_or_none(c, MIEN_PROGRAMS, step->condition));
    return NULL;
}

/* ---- Policies ------------------------------------------------------------------------------- */

static const char *fields_of_policies(field_checker *c, const mien_policy *policy)
{
    MIEN_IN_RANGE("policies.inputs", claim_span(c, MIEN_INPUTS, policy->inputs) &&
                                         policy->inputs.count <= MIEN_MAX_INPUTS);
    MIEN_IN_RANGE("policies.weights", claim_span(c, MIEN_WEIGHTS, policy->weights));
    MIEN_IN_RANGE("policies.layers", policy->layers <= MIEN_MAX_LAYERS);
    MIEN_IN_RANGE("policies.unit_blocks", policy->unit_blocks <= MIEN_MAX_UNITS / MIEN_UNIT_BLOCK);
    MIEN_IN_RANGE("policies.output_blocks",
                  policy->output_blocks <= MIEN_MAX_OUTPUTS / MIEN_UNIT_BLOCK);
    return NULL;
}

static const char *fields_of_inputs(const field_checker *c, const mien_input *input)
{
    MIEN_IN_RANGE("inputs.program", is_index(c, MIEN_PROGRAMS, input->program));
    MIEN_IN_RANGE("inputs.curve", is_index(c, MIEN_CURVES, input->curve));
    MIEN_IN_RANGE("inputs.text", is_index(c, MIEN_STRINGS, input->text));
    return NULL;
}

static const char *fields_of_weights(const field_checker *c, const float *value)
{
    (void)c;
    MIEN_IN_RANGE("weights.value", is_moderate(*value));
    return NULL;
}

/* ---- Every section -------------------------------------------------------------------------- */

/* Any bits will do in these. Words and offers are only compared, and spawning clamps values. */
#define fields_of_words(c, word) NULL
#define fields_of_offers(c, offer) NULL
#define fields_of_values(c, value) NULL
#define fields_of_strings(c, byte) NULL

#define CHECK_FIELDS(number, tag, name, type, accessor, layout)                                    \
    for (uint32_t i = 0; i < mien_count(view, MIEN_##tag); i++) {                                  \
        const char *phrase = fields_of_##name(&checker, accessor(view, i));                        \
        if (phrase) {                                                                              \
            return mien_flaw_at(phrase, i);                                                        \
        }                                                                                          \
    }

mien_flaw mien_verify_fields(const mien_view *view)
{
    field_checker checker = {view, {0}};
    MIEN_SECTIONS(CHECK_FIELDS)
    return mien_flaw_at(NULL, MIEN_NONE);
}
