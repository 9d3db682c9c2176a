/* Spawns a character in a small world, and solves its sets again as one of them is dragged. */
#include "editor/model/draft.h"

#include "compiler/lower/conflict.h"
#include "compiler/source/number.h"
#include "playtest/sim/catalog.h"
#include "playtest/sim/text.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/tools.h"

#include <glib/gi18n.h>
#include <math.h>

/* Dragged values are multiples of this, so that the text written to the file is exactly the value
 * that was tried. */
#define STEP 0.0001

enum { MOST_HOLDERS_NAMED = 4 };

/* An entity to compare the draft with, in a world of its own. It has the draft's key, so that
 * random() gives both the same value. */
typedef struct Baseline {
    OwnedWorld owned;
    mien_entity entity;
} Baseline;

struct Draft {
    Snapshot *snapshot;
    OwnedWorld owned;
    mien_entity entity;
    Baseline parent; /* the character that it is like, or a blank one */
    Baseline blank;
    uint32_t like;
    mien_scope scope;
    GArray *sets; /* its own sets, then the kept ones that it inherits */
    guint own_count;
    GArray *constraints;
    char *holders;
};

static Set *set_at(const Draft *draft, guint index)
{
    return &g_array_index(draft->sets, Set, index);
}

/* Returns the set's index in `sets`, or their count if the trait has none. */
static guint find_set(const Draft *draft, const Trait *trait)
{
    guint index = 0;
    while (index < draft->sets->len && set_at(draft, index)->trait != trait) {
        index++;
    }
    return index;
}

static void gather_sets(Draft *draft, const Character *character)
{
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Set));
    g_array_append_vals(all, character->sets, character->set_count);
    collect_keeps(character->like, all);
    for (guint i = 0; i < all->len; i++) {
        if (find_set(draft, g_array_index(all, Set, i).trait) == draft->sets->len) {
            g_array_append_val(draft->sets, g_array_index(all, Set, i));
            draft->own_count += i < character->set_count;
        }
    }
}

static bool spawn_alone(OwnedWorld *owned, const mien_blob *blob, const char *character,
                        const char *key, mien_entity *entity)
{
    mien_spawn_def def = {sizeof def, .character = mien_id_of(character), .key = mien_id_of(key)};
    return owned_world_init(owned, blob,
                            &(mien_world_def){sizeof(mien_world_def), .capacity = 1}) == MIEN_OK &&
           mien_spawn_with(owned->world, &def, entity) == MIEN_OK;
}

Draft *draft_new(Snapshot *snapshot, const char *character_id)
{
    const Character *character =
        character_id ? g_hash_table_lookup(snapshot->project->characters.by_id, character_id)
                     : NULL;
    const Character *like = character ? character->like : NULL;
    g_autoptr(Draft) draft = g_new0(Draft, 1);
    draft->snapshot = snapshot_ref(snapshot);
    draft->sets = g_array_new(false, false, sizeof(Set));
    draft->constraints = g_array_new(false, false, sizeof(mien_constraint));
    draft->like = like ? like->named.index : MIEN_NONE;
    draft->scope = scope_of_character(character);
    const mien_blob *blob = snapshot->blob;
    if (!spawn_alone(&draft->owned, blob, character_id, character_id, &draft->entity) ||
        !spawn_alone(&draft->parent.owned, blob, like ? like->named.id : NULL, character_id,
                     &draft->parent.entity) ||
        !spawn_alone(&draft->blank.owned, blob, NULL, character_id, &draft->blank.entity)) {
        return NULL;
    }
    if (character) {
        gather_sets(draft, character);
    }
    return g_steal_pointer(&draft);
}

void draft_free(Draft *draft)
{
    owned_world_clear(&draft->owned);
    owned_world_clear(&draft->parent.owned);
    owned_world_clear(&draft->blank.owned);
    g_array_unref(draft->sets);
    g_array_unref(draft->constraints);
    g_free(draft->holders);
    snapshot_unref(draft->snapshot);
    g_free(draft);
}

static double value_for(const OwnedWorld *owned, mien_entity entity, const char *trait)
{
    float value = 0;
    bool found = mien_get(owned->world, entity, mien_id_of(trait), &value) == MIEN_OK;
    return found ? mien_widen(value) : NAN;
}

bool draft_has(const Draft *draft, const Trait *trait)
{
    return draft && trait && trait->model->scope == draft->scope;
}

double draft_value(const Draft *draft, const char *trait)
{
    bool has_it = draft_has(draft, find_trait(draft->snapshot->project, NULL, trait));
    return has_it ? value_for(&draft->owned, draft->entity, trait) : NAN;
}

static bool can_move(const Draft *draft, const Trait *trait)
{
    return draft_has(draft, trait) && trait->named.taken && trait->form != MIEN_FORMULA;
}

double draft_stored_value(const Draft *draft, const char *trait)
{
    return can_move(draft, find_trait(draft->snapshot->project, NULL, trait))
               ? mien_stored_trait(draft->owned.world, draft->entity, mien_id_of(trait))
               : NAN;
}

char *draft_parts_text(const Draft *draft, const char *trait)
{
    double value = draft_value(draft, trait);
    g_autoptr(GArray) parts =
        catalog_parts(draft->owned.world, draft->entity, 0, mien_id_of(trait));
    if (isnan(value) || parts->len < 2) {
        return NULL;
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("It reads %s:"), number_rounded(value, 4).text);
    for (guint i = 0; i < parts->len; i++) {
        const mien_part *part = &g_array_index(parts, mien_part, i);
        g_autofree char *line =
            part_text(part_word(part->kind), part->name, part->amount, NULL, part->left);
        g_string_append_printf(text, "\n%s", line);
    }
    return g_string_free(text, false);
}

Origin draft_origin(const Draft *draft, const char *trait)
{
    guint index = find_set(draft, find_trait(draft->snapshot->project, NULL, trait));
    if (index < draft->sets->len) {
        return index < draft->own_count ? ORIGIN_AUTHORED : ORIGIN_KEPT;
    }
    double inherited = value_for(&draft->parent.owned, draft->parent.entity, trait);
    if (fabs(draft_value(draft, trait) - inherited) > STEP / 2) {
        return ORIGIN_DERIVED;
    }
    double usual = value_for(&draft->blank.owned, draft->blank.entity, trait);
    bool is_usual = !(fabs(inherited - usual) > STEP / 2);
    return is_usual ? ORIGIN_DEFAULT : ORIGIN_INHERITED;
}

bool draft_keeps(const Draft *draft, const char *trait)
{
    guint index = find_set(draft, find_trait(draft->snapshot->project, NULL, trait));
    return index < draft->own_count && set_at(draft, index)->keep;
}

const char *draft_choice(const Draft *draft, const char *choice)
{
    mien_decision decision = {0};
    mien_info option = {.size = sizeof option};
    uint32_t count = 0;
    mien_explain(draft->owned.world, draft->entity, mien_id_of(choice), 0, &decision, NULL, 0,
                 &count);
    mien_blob_describe(draft->snapshot->blob, MIEN_KIND_OPTION, decision.option, &option);
    return option.name;
}

/* Applies the sets to the entity as the compiler would. Returns the largest error in meeting
 * them. */
static double solve(Draft *draft)
{
    g_array_set_size(draft->constraints, draft->sets->len);
    for (guint i = 0; i < draft->sets->len; i++) {
        g_array_index(draft->constraints, mien_constraint, i) =
            (mien_constraint){set_at(draft, i)->trait->named.index, set_at(draft, i)->value};
    }
    return mien_redefine(draft->owned.world, draft->entity, draft->like,
                         (mien_constraint *)(void *)draft->constraints->data,
                         draft->constraints->len);
}

static char *name_holders(Draft *draft, guint moved, double miss)
{
    g_autofree bool *guilty = g_new(bool, draft->sets->len);
    find_culprits(draft->sets, mien_world_solver(draft->owned.world), miss, guilty);
    GString *text = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < draft->sets->len; i++) {
        if (guilty[i] && i != moved && ++count <= MOST_HOLDERS_NAMED) {
            g_string_append_printf(text, "%s%s = %s%s", count > 1 ? ", " : _("Held by "),
                                   set_at(draft, i)->trait->named.id,
                                   number_rounded(set_at(draft, i)->value, 4).text,
                                   i < draft->own_count ? "" : _(" (kept)"));
        }
    }
    if (count > MOST_HOLDERS_NAMED) {
        g_string_append_printf(text, _(" and %u more"), count - MOST_HOLDERS_NAMED);
    }
    return g_string_free(text, count == 0);
}

/* Makes the trait one of the character's own sets, at the value that it has now. */
static guint claim_set(Draft *draft, Trait *trait)
{
    guint index = find_set(draft, trait);
    if (index < draft->own_count) {
        return index;
    }
    Set set = {trait, draft_stored_value(draft, trait->named.id), .keep = false};
    if (index < draft->sets->len) {
        set.value = set_at(draft, index)->value;
        g_array_remove_index(draft->sets, index);
    }
    g_array_insert_val(draft->sets, draft->own_count, set);
    return draft->own_count++;
}

static bool holds_at(Draft *draft, guint index, double steps, double allowed)
{
    set_at(draft, index)->value = steps / round(1 / STEP);
    double miss = solve(draft);
    /* Values are stored as floats, so a large one is allowed a float's rounding error. */
    return miss <= fmax(allowed, fabs(steps * STEP) * 1e-7);
}

static double move_set(Draft *draft, Trait *trait, double wanted)
{
    g_clear_pointer(&draft->holders, g_free);
    guint index = claim_set(draft, trait);
    double allowed = fmin(fmax(solve(draft) * 1.01, 1e-6), SET_TOLERANCE / 2);
    double good = round(set_at(draft, index)->value / STEP);
    double bad = CLAMP(round(wanted / STEP), ceil(trait->min / STEP - 1e-6),
                       floor(trait->max / STEP + 1e-6));
    if (holds_at(draft, index, bad, allowed)) {
        return set_at(draft, index)->value;
    }
    draft->holders = name_holders(draft, index, solve(draft));
    while (fabs(bad - good) > 1) {
        double middle = round((good + bad) / 2);
        *(holds_at(draft, index, middle, allowed) ? &good : &bad) = middle;
    }
    holds_at(draft, index, good, allowed);
    return set_at(draft, index)->value;
}

/* What offsets and influences add to the trait, or as much of that as its range lets show. */
static double sway_of(const Draft *draft, const char *trait)
{
    double stored = draft_stored_value(draft, trait);
    double sway = draft_value(draft, trait) - stored;
    return fabs(sway) > fmax(STEP / 2, fabs(stored) * 1e-6) ? sway : 0;
}

double draft_move(Draft *draft, const char *trait_id, double wanted)
{
    Trait *trait = find_trait(draft->snapshot->project, NULL, trait_id);
    if (!can_move(draft, trait) || !isfinite(wanted)) {
        return NAN;
    }
    wanted = trait->values ? round(wanted) : wanted;
    double sway = sway_of(draft, trait_id);
    double reached = move_set(draft, trait, wanted - sway);
    /* Leaving the end of the range may show more of the sway. */
    double shown = sway_of(draft, trait_id);
    return fabs(shown) > fabs(sway) + STEP ? move_set(draft, trait, wanted - shown) : reached;
}

const char *draft_holders(const Draft *draft)
{
    return draft->holders;
}

static double value_after(const Draft *draft, const char *trait, double seconds)
{
    mien_skip_to(draft->owned.world, llround(seconds * MIEN_SECOND));
    return draft_value(draft, trait);
}

bool drift_series_compute(Snapshot *snapshot, const char *character_id, const char *trait_id,
                          DriftSeries *series)
{
    const double longest = 1e10;
    const Trait *trait = find_trait(snapshot->project, NULL, trait_id);
    g_autoptr(Draft) probe = trait && trait->drift ? draft_new(snapshot, character_id) : NULL;
    if (!draft_has(probe, trait)) {
        return false;
    }
    double end = value_after(probe, trait_id, longest);
    double start = end - trait->min > trait->max - end ? trait->min : trait->max;
    g_autoptr(Draft) timed = draft_new(snapshot, character_id);
    g_autoptr(Draft) sampled = draft_new(snapshot, character_id);
    mien_set(timed->owned.world, timed->entity, mien_id_of(trait_id), (float)start);
    mien_set(sampled->owned.world, sampled->entity, mien_id_of(trait_id), (float)start);
    *series = (DriftSeries){0.1, .min = trait->min, .max = trait->max};
    while (series->seconds < longest &&
           fabs(value_after(timed, trait_id, series->seconds) - end) > 0.03 * fabs(start - end)) {
        series->seconds *= 1.25;
    }
    for (int i = 0; i < SERIES_POINTS; i++) {
        series->values[i] =
            value_after(sampled, trait_id, series->seconds * i / (SERIES_POINTS - 1));
    }
    return true;
}
