/* Puts fitted weights into a file of overrides. It edits the file as the editor would, so the rest
 * of it stays byte for byte. */
#include "analysis/fit/parts.h"
#include "compiler/edit/loose_edit.h"
#include "compiler/edit/markup.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

static const char new_file[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<mien version=\"1\" source=\"" FIT_SIGNATURE "\">\n"
    "  <note>Fitting a trait again changes its links here, and nothing else.</note>\n"
    "</mien>\n";

static const Node *find_override(const Node *root, const char *trait)
{
    FOR_EACH_CHILD (node, root, ELEMENT_OVERRIDE) {
        if (same_id(node_text(node, FIELD_TRAIT, ""), trait)) {
            return node;
        }
    }
    return NULL;
}

static const Trait *target_of(const Fit *fit, const FittedTrait *fitted, const Node *link)
{
    const char *id = node_text(link, field_named(link->element, "to"), "");
    return find_trait(fit->request.compilation->project, fitted->trait->model, id);
}

/* Finds the <link> or <unlink> to a trait among the children of `parent`, which may be null. */
static const Node *find_link(const Fit *fit, const FittedTrait *fitted, const Node *parent,
                             Element element, const Trait *to)
{
    for (const Node *node = parent ? parent->first_child : NULL; node; node = node->next) {
        if (node->element == element && target_of(fit, fitted, node) == to) {
            return node;
        }
    }
    return NULL;
}

static bool has_weight(const FittedTrait *fitted, const Trait *to)
{
    for (guint i = 0; i < fitted->links->len; i++) {
        if (fitted_link(fitted, i)->to == to) {
            return fitted_link(fitted, i)->weight != 0;
        }
    }
    return false;
}

/* This reads the trait's own element, because an earlier fit may have unlinked some of its links.
 */
static bool must_unlink(const Fit *fit, const FittedTrait *fitted, const Trait *to)
{
    return !has_weight(fitted, to) &&
           find_link(fit, fitted, fitted->trait->named.node, ELEMENT_LINK, to);
}

static char *provenance(const Fit *fit, const FittedTrait *fitted, const FittedLink *link)
{
    g_autofree char *table = g_filename_display_basename(fit->request.table->path);
    for (char *at = table; *at; at++) {
        *at = (char)(g_ascii_iscntrl(*at) ? ' ' : *at);
    }
    if (fit->from_scores) {
        return g_strdup_printf("Least squares on %u scores in %s", fitted->count, table);
    }
    if (link->is_own) {
        return g_strdup_printf("The variance that %s leaves unexplained", table);
    }
    return g_strdup_printf("Fitted to r = %s in %s", number_text(link->wanted).text, table);
}

/* Changes the links that `override` has, and gives those that it lacks, each after a line break. */
static GString *update_links(Plan *plan, const Fit *fit, const FittedTrait *fitted,
                             const Node *override)
{
    GString *lacking = g_string_new(NULL);
    for (guint i = 0; i < fitted->links->len; i++) {
        const FittedLink *link = fitted_link(fitted, i);
        const Node *node = find_link(fit, fitted, override, ELEMENT_LINK, link->to);
        g_autofree char *source = provenance(fit, fitted, link);
        NumberText weight = number_text(link->weight);
        if (link->weight != 0 && node) {
            markup_set(plan, node, FIELD_LINK_WEIGHT, weight.text);
            markup_set(plan, node, FIELD_SOURCE, source);
        } else if (link->weight != 0) {
            g_autofree char *tag =
                markup_tag(ELEMENT_LINK, FIELD_LINK_TO, link->to->named.id, FIELD_LINK_WEIGHT,
                           weight.text, FIELD_SOURCE, source, FIELD_END);
            g_string_append_printf(lacking, "\n%s", tag);
        }
    }
    const Node *definition = fitted->trait->named.node;
    FOR_EACH_CHILD (node, definition, ELEMENT_LINK) {
        const Trait *to = target_of(fit, fitted, node);
        if (!has_weight(fitted, to) &&
            find_link(fit, fitted, definition, ELEMENT_LINK, to) == node &&
            !find_link(fit, fitted, override, ELEMENT_UNLINK, to)) {
            g_autofree char *tag = markup_tag(ELEMENT_UNLINK, field_named(ELEMENT_UNLINK, "to"),
                                              to->named.id, FIELD_END);
            g_string_append_printf(lacking, "\n%s", tag);
        }
    }
    return lacking;
}

/* ---- The passes ------------------------------------------------------------------------------ */

/* A file that takes the place of the project's earlier fit needs that fit's other overrides. */
static void add_overrides(Plan *plan, const Fit *fit, const Node *root)
{
    g_autoptr(GString) added = g_string_new(NULL);
    for (const Node *node = fit->replaced ? fit->replaced->root->first_child : NULL; node;
         node = node->next) {
        if (node->element == ELEMENT_OVERRIDE &&
            !find_override(root, node_text(node, FIELD_TRAIT, "")) && !fit_of(fit, node)) {
            g_autoptr(Plan) no_changes = plan_new();
            g_autofree char *copy = markup_copy(no_changes, node);
            g_string_append_printf(added, "\n\n%s", copy);
        }
    }
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        const char *id = fitted->trait->named.id;
        if (!find_override(root, id)) {
            g_autofree char *tag = markup_tag(ELEMENT_OVERRIDE, FIELD_TRAIT, id, FIELD_END);
            g_string_append_printf(added, "\n\n%s", tag);
        }
    }
    if (added->len > 0) {
        markup_insert(plan, root, ELEMENT_OVERRIDE, NULL, added->str + 1);
    }
}

static void add_links(Plan *plan, const Fit *fit, const Node *root)
{
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        const Node *override = find_override(root, fitted->trait->named.id);
        g_autoptr(GString) lacking = update_links(plan, fit, fitted, override);
        if (lacking->len > 0) {
            markup_insert(plan, override, ELEMENT_LINK, NULL, lacking->str + 1);
        }
    }
}

static void remove_links(Plan *plan, const Fit *fit, const Node *root)
{
    FOR_EACH_CHILD (override, root, ELEMENT_OVERRIDE) {
        const FittedTrait *fitted = fit_of(fit, override);
        const Node *first = fitted ? find_override(root, fitted->trait->named.id) : NULL;
        for (const Node *node = fitted ? override->first_child : NULL; node; node = node->next) {
            if (node->element != ELEMENT_LINK && node->element != ELEMENT_UNLINK) {
                continue;
            }
            const Trait *to = target_of(fit, fitted, node);
            bool is_wanted = node->element == ELEMENT_LINK ? has_weight(fitted, to)
                                                           : must_unlink(fit, fitted, to);
            if (!is_wanted || find_link(fit, fitted, first, node->element, to) != node) {
                markup_remove(plan, node);
            }
        }
    }
}

/* The text is read again for each pass, since splices must not depend on one another. */
char *fit_edit(const Fit *fit, const Source *old)
{
    static void (*const passes[])(Plan *, const Fit *, const Node *) = {add_overrides, add_links,
                                                                        remove_links};
    char *text = g_strdup(old ? old->text : new_file);
    for (size_t i = 0; i < G_N_ELEMENTS(passes); i++) {
        g_auto(LooseEdit) edit = loose_edit_begin(text);
        passes[i](edit.plan, fit, edit.root);
        text = loose_edit_result(&edit);
    }
    return text;
}
