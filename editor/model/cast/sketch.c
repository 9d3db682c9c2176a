/* For each aspect, finds the traits in which a character is furthest from a blank one, and puts
 * them into words. */
#include "editor/model/cast/sketch.h"

#include "compiler/model/behaviour.h"
#include "compiler/source/text.h"
#include "editor/model/cast/solo.h"
#include "editor/model/cast/values.h"
#include "editor/model/labels.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_OF_AN_ASPECT = 4, MOST_ASPECTS = 4, MOST_TIES = 3 };

/* How far toward the end of its range a value must be to be mentioned, and for each adverb. */
#define NOTABLE 0.15
#define MODERATE 0.35
#define STRONG 0.7

/* A part is mentioned if it is this much further out than the trait that it is part of. */
#define STANDS_OUT 0.25

typedef struct Feature {
    const Trait *trait;
    double usual; /* a blank character's value */
    double value;
    double strength;
    bool is_part; /* of the nearest feature before it that is not */
} Feature;

struct Sketcher {
    Snapshot *snapshot;
    GArray *features; /* those of an aspect are together */
};

/* The words for one aspect, by the kind of sentence that they fit. */
typedef struct Wording {
    GPtrArray *qualities; /* after "is" */
    GPtrArray *amounts;   /* after "has" */
    GPtrArray *phrases;   /* each stands alone */
    GHashTable *said;
    int bare; /* how many of the qualities have no adverb */
} Wording;

/* A strongest trait names a feeling that its parts only repeat. */
static GHashTable *find_repeated(const Project *project)
{
    GHashTable *repeated = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Trait, trait, project->numbered) {
        for (uint32_t i = 0; trait->form == MIEN_STRONGEST && i < trait->link_count; i++) {
            g_hash_table_add(repeated, trait->links[i].to);
        }
    }
    return repeated;
}

static void add_feature(Sketcher *sketcher, Solo *blank, const Trait *trait, bool is_part)
{
    double usual = solo_value(blank, trait->named.id);
    Feature feature = {trait, isnan(usual) ? trait->start : usual, .is_part = is_part};
    g_array_append_val(sketcher->features, feature);
}

static void add_with_parts(Sketcher *sketcher, Solo *blank, const Trait *trait)
{
    add_feature(sketcher, blank, trait, false);
    for (uint32_t i = 0; trait->form != MIEN_STRONGEST && i < trait->link_count; i++) {
        if (trait->links[i].to->model == trait->model) {
            add_feature(sketcher, blank, trait->links[i].to, true);
        }
    }
}

Sketcher *sketcher_new(Snapshot *snapshot)
{
    Sketcher *sketcher = g_new(Sketcher, 1);
    *sketcher = (Sketcher){snapshot_ref(snapshot), g_array_new(false, false, sizeof(Feature))};
    g_autoptr(Solo) blank = solo_new(snapshot);
    g_autoptr(GPtrArray) models = telling_models(snapshot->project, MIEN_OF_CHARACTERS);
    g_ptr_array_extend_and_steal(models, telling_models(snapshot->project, MIEN_OF_THINGS));
    g_autoptr(GHashTable) repeated = find_repeated(snapshot->project);
    solo_spawn(blank, NULL);
    FOR_EACH (const Model, model, models) {
        g_autoptr(GPtrArray) traits = leading_traits(model);
        FOR_EACH (const Trait, trait, traits) {
            if (!g_hash_table_contains(repeated, trait)) {
                add_with_parts(sketcher, blank, trait);
            }
        }
    }
    return sketcher;
}

void sketcher_free(Sketcher *sketcher)
{
    snapshot_unref(sketcher->snapshot);
    g_array_unref(sketcher->features);
    g_free(sketcher);
}

static double strength_of(const Feature *feature)
{
    const Trait *trait = feature->trait;
    double change = fabs(feature->value - feature->usual);
    if (trait->values) {
        return change > 0;
    }
    return change / fmax(fmax(trait->max - feature->usual, feature->usual - trait->min), 1e-9);
}

static int strongest_first(const void *left, const void *right)
{
    double difference = ((const Feature *)right)->strength - ((const Feature *)left)->strength;
    return (difference > 0) - (difference < 0);
}

static char *graded(double strength, const char *slight, const char *moderate, const char *strong,
                    const char *word)
{
    const char *form = strength < MODERATE ? slight : strength < STRONG ? moderate : strong;
    GString *text = g_string_new(form);
    g_string_replace(text, "%s", word, 1);
    return g_string_free(text, false);
}

/* A pole of one word is taken for an adjective. A longer one may be any kind of phrase, so it gets
 * a sentence of its own. One with a bracket, such as "Sensing (S)", is the name of a type. */
static void word_feature(Wording *wording, const Feature *feature)
{
    const Trait *trait = feature->trait;
    bool is_high = feature->value > feature->usual;
    const char *pole = is_high ? trait->high_label : trait->low_label;
    const char *name = value_name(trait, feature->value);
    g_autofree char *noun = g_strdelimit(g_utf8_strdown(trait_title(trait), -1), "_", ' ');
    bool has_pole = pole && *pole;
    bool is_amount = trait->min == 0 && trait_fraction(trait, feature->usual) < NOTABLE &&
                     !(has_pole && feature->strength >= STRONG);
    g_autofree char *word = g_utf8_strdown(has_pole && !is_amount ? pole : noun, -1);
    if (strchr(word, '(') || !g_hash_table_add(wording->said, g_strdup(word))) {
        return;
    }
    double strength = feature->strength;
    if (name) {
        g_ptr_array_add(wording->phrases, g_strdup_printf(_("%s: %s"), noun, name));
    } else if (is_amount) {
        g_ptr_array_add(wording->amounts,
                        graded(strength, _("a little %s"), _("some %s"), _("much %s"), noun));
    } else if (!has_pole) {
        g_ptr_array_add(wording->qualities, is_high ? g_strdup_printf(_("high in %s"), noun)
                                                    : g_strdup_printf(_("low in %s"), noun));
    } else if (strchr(pole, ' ')) {
        g_ptr_array_add(wording->phrases, g_strdup(pole));
    } else {
        /* The top of a range that starts at none is a strong word already. */
        const char *strong = trait->min == 0 ? "%s" : _("very %s");
        char *quality = graded(strength, _("a little %s"), "%s", strong, word);
        /* Bare adjectives go first, or an adverb would seem to govern those after it. */
        bool is_bare = strcmp(quality, word) == 0;
        g_ptr_array_insert(wording->qualities, is_bare ? wording->bare++ : -1, quality);
    }
}

static char *joined(const GPtrArray *words)
{
    char *text = g_strdup(list_item(words, 0));
    for (guint i = 1; i < words->len; i++) {
        g_autofree char *before = text;
        text = i + 1 < words->len
                   ? g_strdup_printf(_("%s, %s"), before, (char *)words->pdata[i])
                   : g_strdup_printf(_("%s and %s"), before, (char *)words->pdata[i]);
    }
    return text;
}

static void add_sentence(GString *text, char *sentence)
{
    g_autofree char *capital = capitalised(sentence);
    g_string_append_printf(text, "%s%s", text->len ? " " : "", capital);
    g_free(sentence);
}

/* Returns whether the next aspect can go on with "Also". */
static bool describe_aspect(GString *text, const char *who, GArray *features, bool can_go_on)
{
    g_autoptr(GPtrArray) qualities = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) amounts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) phrases = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_array_sort(features, strongest_first);
    Wording wording = {qualities, amounts, phrases, said, 0};
    for (guint i = 0; i < features->len && g_hash_table_size(said) < MOST_OF_AN_ASPECT; i++) {
        word_feature(&wording, &g_array_index(features, Feature, i));
    }
    g_autofree char *is = joined(qualities);
    g_autofree char *has = joined(amounts);
    if (is && has) {
        add_sentence(text, g_strdup_printf(_("%s is %s, with %s."), who, is, has));
    } else if (is && can_go_on) {
        add_sentence(text, g_strdup_printf(_("Also %s."), is));
    } else if (is) {
        add_sentence(text, g_strdup_printf(_("%s is %s."), who, is));
    } else if (has) {
        add_sentence(text, g_strdup_printf(_("%s has %s."), who, has));
    }
    FOR_EACH (const char, phrase, phrases) {
        add_sentence(text, g_strdup_printf(_("%s."), phrase));
    }
    return is && !can_go_on && phrases->len == 0;
}

static void describe_roles(GString *text, const Character *character)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; character->ties && i < character->ties->len && parts->len < MOST_TIES; i++) {
        const Tie *tie = character->ties->pdata[i];
        const Role *role = list_item(tie->roles, 0);
        if (role) {
            g_autofree char *noun = g_utf8_strdown(named_title(&role->named), -1);
            g_ptr_array_add(parts, g_strdup_printf(_("%s\u2019s %s"), named_title(&tie->to->named),
                                                   g_strdelimit(noun, "_", ' ')));
        }
    }
    g_autofree char *roles = joined(parts);
    if (roles) {
        add_sentence(text, g_strdup_printf(_("%s is %s."), named_title(&character->named), roles));
    }
}

char *sketch_character(const Sketcher *sketcher, const char *id, const Draft *draft)
{
    const Character *character =
        g_hash_table_lookup(sketcher->snapshot->project->characters.by_id, id);
    const char *who = character ? named_title(&character->named) : id;
    const GArray *all = sketcher->features;
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) notable = g_array_new(false, false, sizeof(Feature));
    double whole = 0;
    bool can_go_on = false;
    for (guint i = 0, aspects = 0; i < all->len && aspects < MOST_ASPECTS; i++) {
        Feature feature = g_array_index(all, Feature, i);
        feature.value = draft_value(draft, feature.trait->named.id);
        feature.strength = strength_of(&feature);
        whole = feature.is_part ? whole : feature.strength;
        if (feature.strength >= (feature.is_part ? whole + STANDS_OUT : NOTABLE)) {
            g_array_append_val(notable, feature);
        }
        const Model *model = feature.trait->model;
        const Model *next =
            i + 1 < all->len ? g_array_index(all, Feature, i + 1).trait->model : NULL;
        if (notable->len > 0 && next != model &&
            (!next || !same_id(model_aspect(next), model_aspect(model)))) {
            can_go_on = describe_aspect(text, who, notable, can_go_on);
            g_array_set_size(notable, 0);
            aspects++;
        }
    }
    if (character) {
        describe_roles(text, character);
    }
    if (text->len == 0) {
        g_string_printf(text, _("Nothing marks %s out yet."), who);
    }
    return g_string_free(text, false);
}
