/* Lists the picks that write part of an expression: numbers, traits, terms and conditions. */
#include "compiler/expr/curves.h"
#include "compiler/expr/lexer.h"
#include "compiler/model/behaviour.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"
#include "editor/model/labels.h"
#include "editor/model/sentence/private.h"
#include "editor/model/snapshot.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_DEGREE 0.5

enum { DECIMALS = 6 };

#define FOR_EACH_READING(reading, readings)                                                        \
    for (const Reading *(reading) = (const Reading *)(void *)(readings)->data;                     \
         (readings)->len && (reading) < &g_array_index(readings, Reading, (readings)->len);        \
         (reading)++)

static const char *group_of(const Reading *reading)
{
    return named_title(&reading->trait->model->named);
}

static char *words_for(const Picking *picking, const char *spelling)
{
    return expression_words(picking->voice->project, picking->voice->node, spelling);
}

/* ---- Numbers and traits --------------------------------------------------------------------- */

static void offer_number(Picking *picking, const char *text)
{
    add_replacement(picking, number_words(text), NULL, text);
}

static void offer_typed_number(Picking *picking)
{
    double value = 0;
    if (number_parse(picking->search, NUMBER_TIME, &value) != NUMBER_OK) {
        return;
    }
    /* A decimal comma would separate arguments, so such a number is spelt again. */
    Token token = token_at(picking->search + (*picking->search == '-'));
    bool is_usable = token.kind == TOKEN_NUMBER && !token.start[token.length];
    add_replacement(picking, number_words(picking->search), NULL,
                    is_usable ? picking->search : number_text(value).text);
}

void offer_numbers(Picking *picking)
{
    static const char *const times[] = {"10s", "1min", "10min", "1h", "8h", "1d"};
    static const double steps[] = {-1, -0.5, -0.25, -0.1, 0.1, 0.25, 0.5, 1};
    const Trait *trait = picking->piece->trait;
    Field field = picking->piece->field;
    if (trait && trait->values && field != FIELD_ADD && !picking->piece->is_reading) {
        for (char **value = trait->values; *value; value++) {
            add_replacement(picking, name_words(NULL, *value), *value, *value);
        }
    } else if (*picking->search) {
        offer_typed_number(picking);
    } else if (field_is_time(field)) {
        for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
            offer_number(picking, times[i]);
        }
    } else if (trait && field != FIELD_ADD && field != FIELD_MODIFY_BY) {
        double least = fmax(trait->min, -trait_extent(trait));
        double most = fmin(trait->max, trait_extent(trait));
        for (int i = 0; i <= 4; i++) {
            offer_number(picking, number_rounded(least + (most - least) * i / 4, DECIMALS).text);
        }
    } else {
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            offer_number(picking, number_rounded(steps[i] * trait_extent(trait), DECIMALS).text);
        }
    }
}

/* Returns the spellings of the values that are not traits. */
static GPtrArray *list_other_values(const Picking *picking)
{
    const Voice *voice = picking->voice;
    const struct {
        const char *spelling;
        bool is_here;
    } values[] = {
        {"event.amount", voice->has_event},
        {"event.confidence", voice->has_event},
        {"it.amount", voice->has_memory},
        {"it.confidence", voice->has_memory},
        {"distance(self, target)", voice->has_self && voice->has_target},
        {"random()", voice->has_self && !field_is_condition(picking->piece->field) &&
                         voice->node->element != ELEMENT_MODIFY},
    };
    GPtrArray *spellings = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        if (values[i].is_here) {
            g_ptr_array_add(spellings, (void *)values[i].spelling);
        }
    }
    return spellings;
}

static void offer_readings(Picking *picking, bool must_be_settable)
{
    g_autoptr(GArray) readings = list_readings(picking->voice, picking->subjects);
    FOR_EACH_READING(reading, readings)
    {
        if (!must_be_settable || reading->trait->form != MIEN_FORMULA) {
            g_autofree char *spelling = reading_spelling(picking->voice, *reading);
            picking->group = group_of(reading);
            Pick *pick = add_replacement(picking, reading_words(picking->voice, *reading),
                                         reading->trait->named.id, spelling);
            if (must_be_settable && reading->trait->values && !pick->is_current) {
                pick_set(pick, FIELD_ASSIGN, g_strdup(*reading->trait->values));
            }
        }
    }
}

void offer_values(Picking *picking)
{
    g_autoptr(GPtrArray) others = list_other_values(picking);
    FOR_EACH (const char, spelling, others) {
        add_replacement(picking, words_for(picking, spelling), spelling, spelling);
    }
    offer_readings(picking, false);
}

void offer_places(Picking *picking)
{
    offer_readings(picking, true);
}

void offer_operators(Picking *picking)
{
    static const mien_opcode families[][2] = {{MIEN_OP_ADD, MIEN_OP_DIVIDE},
                                              {MIEN_OP_MIN, MIEN_OP_MAX},
                                              {MIEN_OP_LESS, MIEN_OP_NOT_EQUAL}};
    mien_opcode present = picking->piece->opcode;
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        bool is_family = present >= families[i][0] && present <= families[i][1];
        for (mien_opcode opcode = families[i][0]; is_family && opcode <= families[i][1]; opcode++) {
            g_autofree char *spelling = g_strdup_printf(" %s ", operator_spelling(opcode));
            add_replacement(picking, g_strdup(operator_words(opcode, picking->piece->trait)), NULL,
                            spelling)
                ->is_current = opcode == present;
        }
    }
}

/* ---- Terms ---------------------------------------------------------------------------------- */

/* At the end of the trait's range, the factor is 1 + `degree`. */
static char *sway_spelling(double degree, const Trait *trait, const char *pole)
{
    return g_strdup_printf("(1 %c %s * %s)", degree > 0 ? '+' : '-',
                           number_text(fabs(degree) / trait_extent(trait)).text, pole);
}

static char *pole_spelling(const Picking *picking, const Reading *reading, bool is_low)
{
    g_autofree char *spelling = reading_spelling(picking->voice, *reading);
    return g_strconcat(is_low ? "-" : "", spelling, NULL);
}

/* Only a trait that goes below zero has a second end to name. Named values have no ends. */
static int count_poles(const Reading *reading)
{
    return reading->trait->values ? 0 : reading->trait->min < 0 ? 2 : 1;
}

void offer_degrees(Picking *picking)
{
    static const double degrees[] = {1, 0.5, 0.25, -0.25, -0.5, -1};
    const Piece *piece = picking->piece;
    g_autofree char *pole =
        g_strndup(written_text(picking->sentence, piece->field) + piece->pole.start,
                  piece->pole.end - piece->pole.start);
    for (size_t i = 0; i < G_N_ELEMENTS(degrees); i++) {
        g_autofree char *spelling = sway_spelling(degrees[i], piece->trait, pole);
        add_replacement(picking, degree_words(degrees[i]), NULL, spelling);
    }
}

/* A straight curve is stretched over the new trait's range, unless that is the old trait's too. */
static void fit_curve(const Picking *picking, Pick *pick, const Trait *trait, bool is_low)
{
    const Node *node = picking->voice->node;
    const Trait *old = picking->piece->trait;
    double extent = trait_extent(trait);
    if (!shape_has(curve_shape(node), FIELD_TO) ||
        (old && old->min == trait->min && old->max == trait->max)) {
        return;
    }
    double ends[] = {fmax(is_low ? -trait->max : trait->min, -extent),
                     fmin(is_low ? -trait->min : trait->max, extent)};
    bool falls = node_number(node, FIELD_TO) < node_number(node, FIELD_FROM);
    for (Field field = FIELD_FROM; ends[0] < ends[1] && field <= FIELD_TO; field++) {
        double end = ends[(field == FIELD_TO) != falls];
        pick_set(pick, field,
                 end == field_spec(field)->fallback ? NULL : g_strdup(number_text(end).text));
    }
}

void offer_poles(Picking *picking)
{
    double degree = picking->piece->degree;
    g_autoptr(GArray) readings = list_readings(picking->voice, picking->subjects);
    FOR_EACH_READING(reading, readings)
    {
        picking->group = group_of(reading);
        for (int is_low = 0; is_low < count_poles(reading); is_low++) {
            g_autofree char *pole = pole_spelling(picking, reading, is_low);
            g_autofree char *sway =
                degree != 0 ? sway_spelling(degree, reading->trait, pole) : NULL;
            Pick *pick =
                add_replacement(picking, pole_words(picking->voice, *reading, is_low, false),
                                reading->trait->named.id, sway ? sway : pole);
            if (!sway) {
                fit_curve(picking, pick, reading->trait, is_low);
            }
        }
    }
    if (degree == 0) {
        offer_conditions(picking);
    }
}

/* Returns the expression in a form that an operator can follow: in brackets, if its outermost
 * operator is one of the two that are given. */
static char *left_side(const Picking *picking, mien_opcode loose, mien_opcode also_loose)
{
    g_autoptr(SyntaxTree) tree = parse_field(picking->sentence, picking->piece->field);
    double value = 0;
    if (strpbrk(tree->text, ", ") && number_parse(tree->text, NUMBER_TIME, &value) == NUMBER_OK) {
        return g_strdup(number_text(value).text);
    }
    bool is_loose = tree->root && (tree->root->opcode == loose || tree->root->opcode == also_loose);
    return g_strdup_printf(is_loose ? "(%s)" : "%s", tree->text);
}

/* It takes ownership of `text`. */
static void offer_ending(Picking *picking, char *text, const char *detail, const char *start,
                         const char *link, const char *ending)
{
    pick_set(add_pick(picking, text, detail), picking->piece->field,
             g_strjoin(" ", start, link, ending, NULL));
}

void offer_terms(Picking *picking)
{
    g_autofree char *factor = left_side(picking, MIEN_OP_ADD, MIEN_OP_SUBTRACT);
    g_autofree char *addend = left_side(picking, MIEN_OP_MAX, MIEN_OP_MAX);
    g_autoptr(GPtrArray) others = list_other_values(picking);
    g_autoptr(GArray) readings = list_readings(picking->voice, picking->subjects);
    FOR_EACH (const char, spelling, others) {
        g_autofree char *words = words_for(picking, spelling);
        offer_ending(picking, g_strdup_printf(_("times %s"), words), spelling, factor, "*",
                     spelling);
    }
    offer_ending(picking, g_strdup(_("times a number or a trait")), NULL, factor, "*", "1");
    offer_ending(picking, g_strdup(_("plus a number or a trait")), NULL, addend, "+", "0");
    FOR_EACH_READING(reading, readings)
    {
        const char *id = reading->trait->named.id;
        picking->group = group_of(reading);
        /* A search for "less" finds the other way round, which would double the list. */
        for (int way = 0; way < count_poles(reading) * (*picking->search ? 2 : 1); way++) {
            bool is_low = way % count_poles(reading);
            bool is_less = way >= count_poles(reading);
            g_autofree char *words = pole_words(picking->voice, *reading, is_low, false);
            g_autofree char *pole = pole_spelling(picking, reading, is_low);
            g_autofree char *sway =
                sway_spelling(is_less ? -USUAL_DEGREE : USUAL_DEGREE, reading->trait, pole);
            offer_ending(picking,
                         g_strdup_printf(is_less ? _("less if %s") : _("more if %s"), words), id,
                         factor, "*", sway);
        }
    }
}

/* ---- Conditions ----------------------------------------------------------------------------- */

typedef struct Conditions {
    Picking *picking;
    char *start; /* the condition that a new one is joined to, or null to replace the piece */
} Conditions;

/* It takes ownership of `text`, which may be null to put `spelling` in words, and of `spelling`. */
static void offer_condition(const Conditions *list, char *text, const char *detail, char *spelling)
{
    text = text ? text : words_for(list->picking, spelling);
    if (list->start) {
        offer_ending(list->picking, text, detail, list->start, "and", spelling);
    } else {
        add_replacement(list->picking, text, detail, spelling);
    }
    g_free(spelling);
}

static void offer_tests_of(const Conditions *list, const char *who)
{
    const Voice *voice = list->picking->voice;
    const Project *project = voice->project;
    bool is_other = voice->has_self && !same_id(who, "self");
    g_autofree char *words = subject_words(voice, who, CASE_OBJECT);
    offer_condition(list,
                    g_strdup_printf(_("a test of who or what %s is"),
                                    is_other || !voice->has_self ? words : _("this one")),
                    NULL, g_strdup_printf("%s is character", who));
    if (is_other) {
        offer_condition(list, NULL, NULL, g_strdup_printf("%s is not self", who));
        offer_condition(list, NULL, NULL, g_strdup_printf("sees(self, %s)", who));
        offer_condition(list, NULL, NULL, g_strdup_printf("distance(self, %s) below 5", who));
        FOR_EACH (const Named, role, project->roles.list) {
            offer_condition(list, NULL, role->id,
                            g_strdup_printf("tie(self, %s) is %s", who, role->id));
        }
    }
    FOR_EACH (const Status, status, project->statuses.list) {
        const char *id = status->named.id;
        bool is_of_tie = status->scope == MIEN_OF_TIES;
        if (status->named.node != node_definition(voice->node) && (is_other || !is_of_tie)) {
            const char *form = is_of_tie ? "has(tie(self, %s), %s)" : "has(%s, %s)";
            offer_condition(list, NULL, id, g_strdup_printf(form, who, id));
        }
    }
}

static void offer_memories(const Conditions *list)
{
    const Voice *voice = list->picking->voice;
    list->picking->group = _("Memories");
    FOR_EACH (const Event, event, voice->project->events.list) {
        const char *id = event->named.id;
        if (event->has_memory && voice->has_self) {
            g_autofree char *name = name_words(&event->named, NULL);
            g_autofree char *target = subject_words(voice, "target", CASE_OBJECT);
            offer_condition(list, g_strdup_printf(_("they remember %s"), name), id,
                            g_strdup_printf("any(memories, it is %s)", id));
            if (voice->has_target) {
                offer_condition(
                    list, g_strdup_printf(_("they remember %s by %s"), name, target), id,
                    g_strdup_printf("any(memories, it is %s and it.actor is target)", id));
            }
        }
    }
}

void offer_conditions(Picking *picking)
{
    const Voice *voice = picking->voice;
    Field field = picking->piece->field;
    bool joins =
        picking->piece->kind == PIECE_ADD_CONDITION && *written_text(picking->sentence, field);
    g_autofree char *start = joins ? left_side(picking, MIEN_OP_MAX, MIEN_OP_MAX) : NULL;
    Conditions list = {picking, start};
    picking->group = _("Who and where");
    FOR_EACH (const char, who, picking->subjects) {
        offer_tests_of(&list, who);
    }
    if (field == FIELD_IF && voice->has_self) {
        offer_condition(&list, g_strdup(_("by chance")), NULL, g_strdup("random() below 0.5"));
    }
    if (voice->has_self) {
        offer_condition(&list, g_strdup(_("someone is in sight")), NULL,
                        g_strdup("any(perceived, it is character)"));
        offer_condition(&list, g_strdup(_("they know someone")), NULL,
                        g_strdup("any(ties, it is character)"));
    }
    offer_memories(&list);
    /* A consideration lists the traits themselves, which give it more than a yes or no. */
    g_autoptr(GArray) readings = list_readings(voice, picking->subjects);
    g_array_set_size(readings, field == FIELD_INPUT ? 0 : readings->len);
    FOR_EACH_READING(reading, readings)
    {
        const Trait *trait = reading->trait;
        double extent = trait_extent(trait);
        NumberText middle =
            number_rounded((fmax(trait->min, -extent) + fmin(trait->max, extent)) / 2, DECIMALS);
        g_autofree char *spelling = reading_spelling(voice, *reading);
        picking->group = group_of(reading);
        for (char **value = trait->values; value && *value; value++) {
            offer_condition(&list, NULL, trait->named.id,
                            g_strjoin(" ", spelling, "is", *value, NULL));
        }
        for (int is_low = 0; !trait->values && is_low <= 1; is_low++) {
            offer_condition(
                &list, pole_words(voice, *reading, is_low, true), trait->named.id,
                g_strjoin(" ", spelling, is_low ? "below" : "above", middle.text, NULL));
        }
    }
}
