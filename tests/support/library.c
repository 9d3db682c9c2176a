#include "tests/support/library.h"

#include "compiler/source/library.h"

const char *const FACTORS[FACTOR_COUNT] = {"ffm.openness", "ffm.conscientiousness",
                                           "ffm.extraversion", "ffm.agreeableness",
                                           "ffm.neuroticism"};
const char *const SCALES[SCALE_COUNT] = {"mbti.ei", "mbti.sn", "mbti.tf", "mbti.jp"};
const char *const TYPES[TYPE_COUNT] = {"estj", "istj", "entj", "intj", "esfj", "isfj",
                                       "enfj", "infj", "estp", "istp", "entp", "intp",
                                       "esfp", "isfp", "enfp", "infp"};
const char *const DESIRES[DESIRE_COUNT] = {"acceptance",     "curiosity", "eating",
                                           "family",         "honor",     "idealism",
                                           "independence",   "order",     "physical_activity",
                                           "power",          "romance",   "saving",
                                           "social_contact", "status",    "tranquility",
                                           "vengeance"};

char *library_includes(const char *names)
{
    GString *body = scratch_string("");
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name; name++) {
        g_string_append_printf(body, "<include href='library:%s'/>", *name);
    }
    return body->str;
}

const mien_blob *library_blob(const char *names)
{
    return compile_body(library_includes(names));
}

char *library_names(void)
{
    g_autoptr(GPtrArray) names = library_models(LIBRARY_FOLDER);
    ck_assert_uint_gt(names->len, 0);
    g_ptr_array_add(names, NULL);
    return scratch_keep(g_strjoinv(" ", (char **)names->pdata), g_free);
}

GPtrArray *traits_of(const mien_blob *blob, const char *model)
{
    GPtrArray *ids = scratch_keep(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GArray) all = catalog_list(blob, MIEN_KIND_TRAIT);
    const char *prefix = format("%s.", model);
    for (guint i = 0; i < all->len; i++) {
        if (g_str_has_prefix(catalog_at(all, i)->text, prefix)) {
            g_ptr_array_add(ids, (void *)catalog_at(all, i)->text);
        }
    }
    ck_assert_msg(ids->len > 0, "no traits in %s", model);
    return ids;
}

void respawn(Actor *actor)
{
    redraw(actor, NULL, 0, 0);
}

/* Not ck_assert, which writes to a file each time that it passes. */
void redraw(Actor *actor, const char *population, uint64_t seed, uint32_t number)
{
    mien_spawn_def def = {
        .size = sizeof def, .population = mien_id_of(population), .seed = seed, .number = number};
    if (mien_despawn(actor->world, actor->entity) != MIEN_OK ||
        mien_spawn_with(actor->world, &def, &actor->entity) != MIEN_OK) {
        ck_abort_msg("cannot spawn %s", population ? population : "a blank character");
    }
}

void set_extremes(Actor actor, int corner)
{
    for (int i = 0; i < FACTOR_COUNT; i++) {
        set_value(actor, FACTORS[i], corner >> i & 1 ? 1 : -1);
    }
}
