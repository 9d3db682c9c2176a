/* Reads the names of a leaf's values. They stand for the numbers from 0 up, in order. */
#include "compiler/check/overrides/merge.h"
#include "compiler/check/overrides/precedence.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/text.h"

/* Applies each override such as values="+fired", in order of rank, to the list that is in force. */
static Attribute list_with_edits(Builder *builder, const Trait *trait, const Attribute *whole)
{
    Attribute list = whole ? *whole : (Attribute){.text = ""};
    g_autoptr(GPtrArray) edits = g_ptr_array_new();
    for (guint i = 0; trait->overrides && i < trait->overrides->len; i++) {
        const Attribute *edit = node_attribute(trait->overrides->pdata[i], FIELD_VALUE_NAMES);
        bool is_replaced = edit && whole && whole->node->element == ELEMENT_OVERRIDE &&
                           outranks(builder, whole->node, edit->node);
        if (edit && is_list_edit(edit) && !is_replaced) {
            g_ptr_array_add(edits, (void *)edit);
        }
    }
    g_autoptr(GPtrArray) files = edits->len ? files_by_rank(builder->project) : g_ptr_array_new();
    FOR_EACH (const File, file, files) {
        FOR_EACH (const Attribute, edit, edits) {
            if (edit->node->source == file->source) {
                const char *text = list_after_edit(builder, whole, &list, edit);
                list = *edit;
                list.text = text;
            }
        }
    }
    return list;
}

static void check_names(Builder *builder, const Trait *trait, Place place)
{
    g_autoptr(GHashTable) seen = id_table_new();
    for (char **name = trait->values; *name; name++) {
        bool is_reserved =
            same_id(*name, "not") || same_id(*name, "true") || same_id(*name, "false");
        if (!is_identifier(*name) || is_reserved) {
            hint(
                report(builder->diagnostics, place, CODE_BAD_ID, "'%s' cannot name a value", *name),
                "%s",
                is_reserved ? "expressions have their own use for it; try yes or no"
                            : "use ASCII letters, digits and _, with no digit first");
        } else if (!g_hash_table_add(seen, *name)) {
            hint(report(builder->diagnostics, place, CODE_DUPLICATE,
                        "%s already has the value '%s'", trait->named.id, *name),
                 "keep one of the two");
        }
    }
}

/* What would take the leaf to a number with no name. Its model's defaults are passed over. */
static void refuse_gradual_fields(Builder *builder, const Trait *trait)
{
    static const Field gradual[] = {FIELD_MIN,       FIELD_MAX,  FIELD_REST,
                                    FIELD_HALF_LIFE, FIELD_RATE, FIELD_OFFSET};
    for (size_t i = 0; i < G_N_ELEMENTS(gradual); i++) {
        const Attribute *attribute = trait_attribute(trait, gradual[i]);
        if (attribute && attribute->node->element != ELEMENT_DEFAULTS) {
            hint(report(builder->diagnostics, attribute_name_place(attribute), CODE_MISPLACED,
                        "%s has named values, so it cannot have '%s'", trait->named.id,
                        attribute_name(attribute)),
                 "take it out; an <effect assign=\"...\"> moves it from one value to another");
        }
    }
}

bool read_named_values(Builder *builder, Trait *leaf)
{
    const Attribute *whole = trait_attribute(leaf, FIELD_VALUE_NAMES);
    Attribute list = list_with_edits(builder, leaf, whole);
    if (!list.node || list.invalid) {
        leaf->broken |= list.invalid;
        return false;
    }
    leaf->values = keep_words(builder, &list);
    guint count = g_strv_length(leaf->values);
    Place place = attribute_place(&list);
    if (count == 0) {
        hint(report(builder->diagnostics, place, CODE_MISSING, "%s has no values", leaf->named.id),
             "list their names, with spaces between");
    } else if (count > MIEN_MAX_NAMED_VALUES) {
        report_limit(builder->diagnostics, place, "this list", MIEN_MAX_NAMED_VALUES, "values");
    }
    leaf->max = MAX(count, 1) - 1;
    uint32_t errors = builder->diagnostics->errors;
    check_names(builder, leaf, place);
    leaf->broken |= builder->diagnostics->errors > errors;
    refuse_gradual_fields(builder, leaf);
    return true;
}
