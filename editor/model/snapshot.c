/* Counts references to a compilation, and answers common questions about a project. */
#include "editor/model/snapshot.h"

#include "compiler/model/origin.h"
#include "compiler/source/text.h"

#include <math.h>

Snapshot *snapshot_new(Compilation *compilation, uint64_t revision)
{
    Snapshot *snapshot = g_atomic_rc_box_new(Snapshot);
    *snapshot = (Snapshot){compilation, compilation->project, compilation->blob, revision};
    return snapshot;
}

Snapshot *snapshot_ref(Snapshot *snapshot)
{
    return g_atomic_rc_box_acquire(snapshot);
}

static void snapshot_clear(void *snapshot)
{
    compilation_free(((Snapshot *)snapshot)->compilation);
}

void snapshot_unref(Snapshot *snapshot)
{
    g_atomic_rc_box_release_full(snapshot, snapshot_clear);
}

const char *own_id(const Named *named)
{
    const char *dot = strchr(named->id, '.');
    return dot ? dot + 1 : named->id;
}

const char *trait_title(const Trait *trait)
{
    const Attribute *name = trait_attribute(trait, FIELD_NAME);
    return name && *name->text ? name->text : own_id(&trait->named);
}

const char *named_title(const Named *named)
{
    return named->name && *named->name ? named->name : named->id;
}

const char *model_aspect(const Model *model)
{
    return node_text(model->named.node, FIELD_ASPECT, "");
}

GPtrArray *model_traits(const Model *model)
{
    GPtrArray *traits = g_ptr_array_new();
    FOR_EACH (Named, member, model->members) {
        if (member->taken && member->node->element == ELEMENT_TRAIT) {
            g_ptr_array_add(traits, member);
        }
    }
    return traits;
}

static int compare_models(const void *left, const void *right, void *aspect_ranks)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(aspect_ranks, model_aspect(*(Model *const *)left))) -
           GPOINTER_TO_INT(g_hash_table_lookup(aspect_ranks, model_aspect(*(Model *const *)right)));
}

GPtrArray *project_models(const Project *project)
{
    GPtrArray *models = g_ptr_array_new();
    g_autoptr(GHashTable) aspect_ranks = id_table_new();
    FOR_EACH (Model, model, project->models.list) {
        bool taken = model->named.taken;
        for (guint i = 0; !taken && i < model->members->len; i++) {
            taken = ((const Named *)model->members->pdata[i])->taken;
        }
        if (taken) {
            g_ptr_array_add(models, model);
        }
        if (taken && !g_hash_table_contains(aspect_ranks, model_aspect(model))) {
            g_hash_table_insert(aspect_ranks, (void *)model_aspect(model),
                                GUINT_TO_POINTER(models->len));
        }
    }
    g_ptr_array_sort_with_data(models, compare_models, aspect_ranks);
    return models;
}

GPtrArray *models_of_scope(const Project *project, mien_scope scope)
{
    g_autoptr(GPtrArray) all = project_models(project);
    GPtrArray *models = g_ptr_array_new();
    FOR_EACH (Model, model, all) {
        if (model->scope == scope) {
            g_ptr_array_add(models, model);
        }
    }
    return models;
}

mien_scope scope_of_character(const Character *character)
{
    return character && character->is_thing ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS;
}

double link_share(const Trait *trait, const Link *link)
{
    return link->weight / link_divisor(trait);
}

double round_for_range(double value, const Trait *trait)
{
    double step = pow(10, round(log10(fmax(trait->max - trait->min, 0.01))) - 2);
    return round(value / step) * step;
}

static bool holds_ascii(const char *text, const char *part)
{
    size_t length = strlen(part);
    for (; *text; text++) {
        if (g_ascii_strncasecmp(text, part, length) == 0) {
            return true;
        }
    }
    return length == 0;
}

bool text_matches(const char *text, const char *part)
{
    if (!text || (g_str_is_ascii(text) && g_str_is_ascii(part))) {
        return text && holds_ascii(text, part);
    }
    g_autofree char *folded_text = g_utf8_casefold(text, -1);
    g_autofree char *folded_part = g_utf8_casefold(part, -1);
    return strstr(folded_text, folded_part) != NULL;
}

bool trait_matches(const Trait *trait, const char *filter)
{
    g_auto(GStrv) parts = g_strsplit(filter, ",", -1);
    bool matches = !*filter;
    for (char **part = parts; *part && !matches; part++) {
        const char *wanted = trim(*part);
        matches = *wanted && (text_matches(trait->named.id, wanted) ||
                              text_matches(trait_title(trait), wanted));
    }
    return matches;
}
