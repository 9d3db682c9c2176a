/* Exports characters' emotions as W3C EmotionML. */
#include "analysis/export/export.h"
#include "analysis/import/emotionml.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"

#include <float.h>

enum { DECIMALS = 6 };

/* The vocabulary that one model becomes. */
typedef struct Vocabulary {
    char *id;
    const VocabularyType *type;
    const mien_info *traits;
    guint count;
    bool uses_names;
} Vocabulary;

typedef struct Writer {
    XmlWriter *xml;
    GPtrArray *vocabularies;
} Writer;

static void vocabulary_free(void *data)
{
    Vocabulary *vocabulary = data;
    g_free(vocabulary->id);
    g_free(vocabulary);
}

GArray *traits_of_aspects(const GArray *traits, const char *const *aspects)
{
    static const char *const usual[] = {"emotion", "mood", "appraisal", "action-tendency", NULL};
    GArray *chosen = g_array_new(false, false, sizeof(mien_info));
    for (guint i = 0; i < traits->len; i++) {
        const char *const *aspect = aspects ? aspects : usual;
        while (*aspect && !same_id(*aspect, catalog_at(traits, i)->aspect)) {
            aspect++;
        }
        g_array_append_vals(chosen, catalog_at(traits, i), *aspect ? 1 : 0);
    }
    return chosen;
}

static const char *own_id(const mien_info *trait)
{
    const char *dot = strchr(trait->text, '.');
    return dot ? dot + 1 : trait->text;
}

/* Gives an imported item back its original name, if its id was made from that name with or without
 * a number after it. Otherwise gives the id. */
static const char *original_name(const mien_info *trait)
{
    const char *id = own_id(trait);
    g_autofree char *made = is_item_name(trait->name) ? id_from_name(trait->name) : NULL;
    if (!made || !g_str_has_prefix(id, made)) {
        return id;
    }
    const char *rest = id + strlen(made);
    bool is_numbered =
        *rest == '_' && g_ascii_string_to_unsigned(rest + 1, 10, 2, G_MAXUINT32, NULL, NULL);
    return !*rest || is_numbered ? trait->name : id;
}

static const char *item_name(const Vocabulary *vocabulary, guint index)
{
    const mien_info *trait = &vocabulary->traits[index];
    return vocabulary->uses_names ? original_name(trait) : own_id(trait);
}

static void describe(Vocabulary *vocabulary)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    bool is_bipolar = false;
    vocabulary->uses_names = true;
    for (guint i = 0; i < vocabulary->count; i++) {
        const mien_info *trait = &vocabulary->traits[i];
        is_bipolar |= trait->min < 0;
        vocabulary->uses_names &= g_hash_table_add(names, (void *)original_name(trait)) != 0;
    }
    for (const VocabularyType *type = vocabulary_types; type->name; type++) {
        bool suits_range = !vocabulary->type && type->is_bipolar == is_bipolar;
        if (suits_range || same_id(type->name, vocabulary->traits[0].aspect)) {
            vocabulary->type = type;
        }
    }
}

/* `traits` is sorted, so each model's are together. */
static GPtrArray *list_vocabularies(const GArray *traits)
{
    GPtrArray *vocabularies = g_ptr_array_new_with_free_func(vocabulary_free);
    Vocabulary *last = NULL;
    for (guint i = 0; i < traits->len; i++) {
        const mien_info *trait = catalog_at(traits, i);
        g_autofree char *model = g_strndup(trait->text, strcspn(trait->text, "."));
        if (!last || strcmp(last->id, model) != 0) {
            last = g_new0(Vocabulary, 1);
            *last = (Vocabulary){g_steal_pointer(&model), .traits = trait};
            g_ptr_array_add(vocabularies, last);
        }
        last->count++;
    }
    FOR_EACH (Vocabulary, vocabulary, vocabularies) {
        describe(vocabulary);
    }
    return vocabularies;
}

static void write_vocabulary(XmlWriter *xml, const Vocabulary *vocabulary)
{
    xml_open(xml, "vocabulary");
    xml_attribute(xml, "type", vocabulary->type->name);
    xml_attribute(xml, "id", vocabulary->id);
    for (guint i = 0; i < vocabulary->count; i++) {
        xml_open(xml, "item");
        xml_attribute(xml, "name", item_name(vocabulary, i));
        xml_close(xml);
    }
    xml_close(xml);
}

/* EmotionML's values run from 0 to 1. A bipolar trait's zero becomes 0.5. */
static double on_unit_scale(const mien_info *trait, double value)
{
    double least = trait->min;
    double most = trait->max;
    if (least >= -1 && most <= 1) {
        least = least < 0 ? -1 : 0;
        most = 1;
    }
    return most > least ? CLAMP((value - least) / (most - least), 0, 1) : 0;
}

static void write_emotion(XmlWriter *xml, const Vocabulary *vocabulary, const Subject *subject)
{
    const char *kind = vocabulary->type->name;
    g_autofree char *set_attribute = g_strconcat(kind, "-set", NULL);
    g_autofree char *set = g_strconcat("#", vocabulary->id, NULL);
    xml_open(xml, "emotion");
    xml_attribute(xml, set_attribute, set);
    xml_open(xml, "info");
    xml_text(xml, subject->name);
    xml_close(xml);
    for (guint i = 0; i < vocabulary->count; i++) {
        const mien_info *trait = &vocabulary->traits[i];
        double value = on_unit_scale(trait, subject_value(subject, trait->id));
        xml_open(xml, kind);
        xml_attribute(xml, "name", item_name(vocabulary, i));
        xml_attribute(xml, "value", number_rounded(value, DECIMALS).text);
        xml_close(xml);
    }
    g_autofree char *who = g_uri_escape_string(subject->id, NULL, false);
    g_autofree char *uri = g_strconcat("character:", who, NULL);
    xml_open(xml, "reference");
    xml_attribute(xml, "role", "experiencedBy");
    xml_attribute(xml, "uri", uri);
    xml_close(xml);
    xml_close(xml);
}

static void write_subject(const Subject *subject, void *data)
{
    const Writer *writer = data;
    FOR_EACH (const Vocabulary, vocabulary, writer->vocabularies) {
        write_emotion(writer->xml, vocabulary, subject);
    }
}

mien_status export_emotions(GString *out, const Preview *preview, const GArray *traits,
                            GPtrArray *remarks)
{
    g_autoptr(GArray) bounded = g_array_new(false, false, sizeof(mien_info));
    for (guint i = 0; i < traits->len; i++) {
        const mien_info *trait = catalog_at(traits, i);
        if (trait->min > -FLT_MAX && trait->max < FLT_MAX) {
            g_array_append_val(bounded, *trait);
        } else {
            g_ptr_array_add(remarks, g_strdup_printf("%s is left out: give the formula a min and a "
                                                     "max, so that it can be scaled to 0..1",
                                                     trait->text));
        }
    }
    if (bounded->len == 0) {
        return MIEN_NOT_FOUND;
    }
    catalog_sort(bounded);
    g_autoptr(GPtrArray) vocabularies = list_vocabularies(bounded);
    XmlWriter *xml = xml_begin(out);
    xml_open(xml, "emotionml");
    xml_attribute(xml, "version", "1.0");
    xml_attribute(xml, "xmlns", EMOTIONML_NAMESPACE);
    FOR_EACH (const Vocabulary, vocabulary, vocabularies) {
        write_vocabulary(xml, vocabulary);
    }
    mien_status status = preview_each(preview, write_subject, &(Writer){xml, vocabularies});
    xml_finish(xml);
    return status;
}
