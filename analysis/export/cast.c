/* Exports characters as a CSV file that can be read back as a cast. */
#include "analysis/export/export.h"
#include "compiler/model/traits.h"
#include "compiler/source/number.h"
#include "compiler/source/sheet.h"
#include "compiler/source/text.h"
#include "runtime/src/tools.h"

#include <float.h>
#include <math.h>

typedef struct Writer {
    GString *out;
    const Project *project;
    const mien_blob *blob;
    const GArray *traits;
    GPtrArray *remarks;
} Writer;

/* Gives the shortest text that reads back as the same float and lies within the range. */
static NumberText cell_number(double value, double least, double most)
{
    NumberText number;
    value = CLAMP((float)value, least, most);
    bool is_whole = value == rint(value) && fabs(value) <= 1e15;
    for (int digits = is_whole ? DBL_DECIMAL_DIG : FLT_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        char format[8];
        g_snprintf(format, sizeof format, "%%.%dg", digits);
        g_ascii_formatd(number.text, sizeof number.text, format, value == 0 ? 0 : value);
        double back = g_ascii_strtod(number.text, NULL);
        if ((float)back == (float)value && back >= least && back <= most) {
            break;
        }
    }
    /* The point in 1.234 could group thousands, but that in 1.2340 cannot. */
    if (could_group_thousands(number.text, '.') && fmax(-least, most) >= 1000) {
        g_strlcat(number.text, "0", sizeof number.text);
    }
    return number;
}

/* Gives the stored value. A cast's cell sets what is stored, so including the offset would count it
 * twice. */
static double value_to_set(const Subject *subject, const mien_info *trait)
{
    if (trait->flags & (MIEN_IS_FORMULA | MIEN_IS_OF_WORLD)) {
        return subject_value(subject, trait->id);
    }
    return mien_stored_trait(subject->world, subject->entity, trait->id);
}

static void write_text(const Writer *writer, const char *text)
{
    g_autofree char *copy = g_strdup(text);
    const char *trimmed = trim(copy);
    if (strcmp(trimmed, text) != 0) {
        g_ptr_array_add(writer->remarks,
                        g_strdup_printf("a cast cannot keep the spaces around '%s'", trimmed));
    }
    sheet_write_text(writer->out, trimmed, ',');
}

static void write_row(const Subject *subject, void *data)
{
    const Writer *writer = data;
    write_text(writer, subject->id);
    g_string_append_c(writer->out, ',');
    write_text(writer, strcmp(subject->id, subject->name) == 0 ? "" : subject->name);
    for (guint i = 0; i < writer->traits->len; i++) {
        const mien_info *info = catalog_at(writer->traits, i);
        double value = value_to_set(subject, info);
        const char *name = catalog_value_name(writer->blob, info->id, value);
        g_string_append_c(writer->out, ',');
        if (name) {
            write_text(writer, name);
            continue;
        }
        /* The float nearest to a bound may lie just outside it. Only the source has the bound. */
        const Trait *trait = find_trait(writer->project, NULL, info->text);
        NumberText number = trait ? cell_number(value, trait->min, trait->max)
                                  : cell_number(value, -FLT_MAX, FLT_MAX);
        g_string_append(writer->out, number.text);
    }
    g_string_append_c(writer->out, '\n');
}

static GArray *list_leaves(const mien_blob *blob)
{
    g_autoptr(GArray) all = catalog_list(blob, MIEN_KIND_TRAIT);
    GArray *leaves = g_array_new(false, false, sizeof(mien_info));
    for (guint i = 0; i < all->len; i++) {
        if (!(catalog_at(all, i)->flags & ~(uint32_t)MIEN_IS_DRIFTING)) {
            g_array_append_val(leaves, *catalog_at(all, i));
        }
    }
    return leaves;
}

mien_status export_cast(GString *out, const Compilation *compilation, const Preview *preview,
                        const GArray *traits, GPtrArray *remarks)
{
    g_autoptr(GArray) leaves = traits ? NULL : list_leaves(preview->blob);
    Writer writer = {out, compilation->project, preview->blob, traits ? traits : leaves, remarks};
    g_string_append(out, "id,name");
    for (guint i = 0; i < writer.traits->len; i++) {
        const mien_info *trait = catalog_at(writer.traits, i);
        g_string_append_c(out, ',');
        sheet_write_text(out, trait->text, ',');
        if (trait->flags & MIEN_IS_FORMULA) {
            g_ptr_array_add(
                remarks,
                g_strdup_printf("%s is a formula: a cast cannot have its column", trait->text));
        }
    }
    g_string_append_c(out, '\n');
    return preview_each(preview, write_row, &writer);
}
