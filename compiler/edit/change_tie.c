/* Plans the changes to a tie, which is an element or an item in a cast's cell. */
#include "compiler/edit/cells.h"
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/source/list_text.h"
#include "compiler/source/number.h"
#include "compiler/source/sheet_numbers.h"
#include "compiler/source/text.h"

/* A tie as a cell spells it. */
typedef struct TieText {
    char *to;
    GString *roles;   /* each after a space */
    GPtrArray *words; /* a trait and its value, for each set */
} TieText;

static void tie_text_clear(TieText *tie)
{
    g_free(tie->to);
    g_string_free(tie->roles, true);
    g_ptr_array_unref(tie->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TieText, tie_text_clear)

static char *copy_of(Stretch stretch)
{
    return g_strndup(stretch.start, (size_t)(stretch.end - stretch.start));
}

/* If the item is faulty, this refuses `plan`, unless that is null. */
static TieText read_item(Plan *plan, Stretch item)
{
    Stretch word;
    TieText tie = {copy_of(take_tie_target(&item, &word)), g_string_new(NULL),
                   g_ptr_array_new_with_free_func(g_free)};
    while (!stretch_is_empty(word) && !stretch_is(word, "with")) {
        word = take_word(&item);
        if (!stretch_is_empty(word) && !stretch_is(word, "with")) {
            g_string_append_printf(tie.roles, " %.*s", (int)(word.end - word.start), word.start);
        }
    }
    for (word = take_word(&item); !stretch_is_empty(word); word = take_word(&item)) {
        bool has_sign = stretch_is(take_word(&item), "=");
        Stretch value = take_word(&item);
        if (plan && (!has_sign || stretch_is_empty(value))) {
            plan_refuse(plan, "The tie to %s needs a trait, = and a value after \u201cwith\u201d.",
                        tie.to);
        }
        g_ptr_array_add(tie.words, copy_of(word));
        g_ptr_array_add(tie.words, copy_of(value));
    }
    return tie;
}

static char *tie_markup(const Planner *planner, const TieText *tie)
{
    g_autofree char *tag = markup_tag(ELEMENT_TIE, FIELD_TIE_TO, tie->to, FIELD_TIE_AS,
                                      skip_spaces(tie->roles->str), FIELD_END);
    g_autoptr(GString) sets = g_string_new(NULL);
    for (guint i = 0; i < tie->words->len; i += 2) {
        g_autofree char *set = markup_tag(ELEMENT_SET, FIELD_TRAIT, tie->words->pdata[i],
                                          FIELD_VALUE, tie->words->pdata[i + 1], FIELD_END);
        g_string_append_printf(sets, "\n%s", set);
    }
    return sets->len ? markup_nest(planner->root, tag, sets->str + 1) : g_steal_pointer(&tag);
}

void append_ties_markup(Planner *planner, GString *xml, const char *cell)
{
    for (Stretch list = {cell, cell + strlen(cell)}; !stretch_is_empty(list);) {
        g_auto(TieText) tie = read_item(planner->plan, take_item(&list));
        g_autofree char *markup = tie_markup(planner, &tie);
        if (*tie.to) {
            g_string_append_printf(xml, "\n%s", markup);
        }
    }
}

/* `value` is the change's text, as the file is to spell it. */
static void apply(const Change *change, const char *value, TieText *tie)
{
    const char *trait = change->settings[0].text;
    if (change->field == FIELD_TIE_AS) {
        g_string_printf(tie->roles, "%s%s", *value ? " " : "", value);
    }
    if (change->field != FIELD_VALUE) {
        return;
    }
    guint at = 0;
    while (at < tie->words->len && !same_id(tie->words->pdata[at], trait)) {
        at += 2;
    }
    if (at < tie->words->len) {
        g_ptr_array_remove_range(tie->words, at, 2);
    }
    if (*value) {
        g_ptr_array_insert(tie->words, (int)at, g_strdup(value));
        g_ptr_array_insert(tie->words, (int)at, g_strdup(trait));
    }
}

/* ---- In a cell ------------------------------------------------------------------------------ */

static void append_changed_item(Planner *planner, GString *cell, Stretch item)
{
    const Change *change = planner->change;
    g_auto(TieText) tie = read_item(planner->plan, item);
    g_autoptr(GString) value = g_string_new(change->text);
    double number = 0;
    if (change->field == FIELD_VALUE &&
        number_parse(value->str, NUMBER_PLAIN, &number) == NUMBER_OK) {
        /* The whole cell gets any quotes that it needs. */
        sheet_write_number(g_string_truncate(value, 0), ((Character *)planner->named)->cast->sheet,
                           (Cell){"", 0, 0}, number);
        g_string_replace(value, "\"", "", 0);
    }
    apply(change, value->str, &tie);
    g_string_append_printf(cell, "%s%s%s", tie.to, tie.roles->len ? " as" : "", tie.roles->str);
    for (guint i = 0; i < tie.words->len; i += 2) {
        g_string_append_printf(cell, "%s %s=%s", i ? "" : " with", (char *)tie.words->pdata[i],
                               (char *)tie.words->pdata[i + 1]);
    }
}

static bool leads_to(Stretch item, const char *id)
{
    Stretch next;
    return stretch_is(take_tie_target(&item, &next), id);
}

static const char *ties_cell(const Character *row)
{
    Cell cell = sheet_cell(row->row, row->cast->labels[COLUMN_TIES]);
    return cell_is_missing(cell) ? "" : cell.text;
}

/* Cuts items off the list up to the one that leads to `id`, and gives that, or else the last. */
static Stretch seek_item(Stretch *list, const char *id)
{
    Stretch item = take_item(list);
    while (!leads_to(item, id) && !stretch_is_empty(*list)) {
        item = take_item(list);
    }
    return item;
}

/* The other ties in the cell stay as they are written. */
static void change_cell(Planner *planner, const Character *from, bool removes)
{
    const char *to = planner->change->other;
    const char *text = ties_cell(from);
    Stretch list = {text, text + strlen(text)};
    Stretch item = seek_item(&list, to);
    g_autoptr(GString) cell = g_string_new(NULL);
    Stretch alone = {to, to + strlen(to)};
    if (leads_to(item, to)) {
        g_string_append_len(cell, text, skip_spaces(item.start) - text);
        if (!removes) {
            append_changed_item(planner, cell, item);
        }
        g_string_append(cell, removes ? skip_spaces(list.start) : item.end);
    } else if (removes) {
        return;
    } else if (leads_to(take_item(&(Stretch){alone.start, alone.end}), to) && !strchr(to, '"')) {
        g_string_printf(cell, "%s%s", text, *text ? "; " : "");
        append_changed_item(planner, cell, alone);
    } else {
        plan_refuse(planner->plan, "A list of ties cannot spell the id \u201c%s\u201d.", to);
    }
    while (cell->len > 0 && strchr(";, \n", cell->str[cell->len - 1])) {
        g_string_truncate(cell, cell->len - 1);
    }
    cells_set_label(planner->plan, from, COLUMN_TIES, cell->str);
}

/* ---- In XML --------------------------------------------------------------------------------- */

static const Node *seek_tie(Node *node, const char *to)
{
    node = node_seek(node, ELEMENT_TIE);
    while (node && !same_id(node_text(node, FIELD_TIE_TO, ""), to)) {
        node = node_seek(node->next, ELEMENT_TIE);
    }
    return node;
}

/* Several elements may make up one tie. What none of them has yet goes in the first. */
static void change_elements(Planner *planner, const Node *first)
{
    const Change *change = planner->change;
    const char *text = change->text && *change->text ? change->text : NULL;
    const char *trait = change->settings[0].text;
    const Node *set = NULL;
    for (const Node *tie = first; tie && !set; tie = seek_tie(tie->next, change->other)) {
        if (change->field == FIELD_TIE_AS) {
            markup_set(planner->plan, tie, FIELD_TIE_AS, tie == first ? text : NULL);
        }
        set = change->field == FIELD_VALUE ? seek_set(tie->first_child, trait) : NULL;
    }
    if (set && text) {
        markup_set(planner->plan, set, FIELD_VALUE, text);
    } else if (set) {
        markup_remove(planner->plan, set);
    } else if (text && change->field == FIELD_VALUE) {
        g_autofree char *tag =
            markup_tag(ELEMENT_SET, FIELD_TRAIT, trait, FIELD_VALUE, text, FIELD_END);
        markup_insert(planner->plan, first, ELEMENT_SET, NULL, tag);
    }
}

char *written_tie_roles(const Character *from, const char *to)
{
    if (from->row) {
        const char *text = ties_cell(from);
        Stretch item = seek_item(&(Stretch){text, text + strlen(text)}, to);
        g_auto(TieText) tie = read_item(NULL, item);
        return leads_to(item, to) ? g_strdup(skip_spaces(tie.roles->str)) : NULL;
    }
    const Node *first = seek_tie(from->named.node->first_child, to);
    GString *roles = g_string_new(NULL);
    for (const Node *tie = first; tie; tie = seek_tie(tie->next, to)) {
        g_string_append_printf(roles, "%s%s", roles->len ? " " : "",
                               node_text(tie, FIELD_TIE_AS, ""));
    }
    return g_string_free(roles, !first);
}

static const Character *require_owner(Planner *planner)
{
    const Change *change = planner->change;
    const Registry *registry = registry_of(planner->project, change->at.element);
    if (registry != &planner->project->characters || !change->other ||
        (change->field == FIELD_VALUE && !change->settings[0].text)) {
        plan_refuse(planner->plan, "A tie runs from one character or thing to another.");
        return NULL;
    }
    return require_editable(planner, planner->named) ? (const Character *)planner->named : NULL;
}

/* Gives false unless an override has the last word on what is changed. */
static bool change_override(Planner *planner, const Character *from)
{
    const Change *change = planner->change;
    const char *text = change->text && *change->text ? change->text : NULL;
    const Node *merged = merged_character(from);
    const Node *tie = merged ? seek_tie(merged->first_child, change->other) : NULL;
    const Node *writer = change->field == FIELD_VALUE
                             ? overriding_set(tie, change->settings[0].text)
                             : overriding_writer(tie, change->field);
    if (writer && change->field == FIELD_VALUE && !text) {
        markup_remove(planner->plan, writer);
    } else if (writer) {
        markup_set(planner->plan, writer, change->field, text);
    }
    return writer != NULL;
}

void plan_tie(Planner *planner)
{
    const Change *change = planner->change;
    const Character *from = require_owner(planner);
    const Character *to =
        from ? g_hash_table_lookup(planner->project->characters.by_id, change->other) : NULL;
    if (!to || to == from || to->is_archetype) {
        plan_refuse(planner->plan,
                    "A tie must lead to someone else, and an archetype is nobody in particular.");
    } else if (change_override(planner, from)) {
        return;
    } else if (from->row) {
        change_cell(planner, from, false);
    } else if (seek_tie(from->named.node->first_child, change->other)) {
        change_elements(planner, seek_tie(from->named.node->first_child, change->other));
    } else {
        g_auto(TieText) tie = {g_strdup(to->named.id), g_string_new(NULL),
                               g_ptr_array_new_with_free_func(g_free)};
        apply(change, change->text ? change->text : "", &tie);
        g_autofree char *xml = tie_markup(planner, &tie);
        markup_insert(planner->plan, from->named.node, ELEMENT_TIE, NULL, xml);
    }
}

void plan_untie(Planner *planner)
{
    const Character *from = require_owner(planner);
    const char *to = planner->change->other;
    const Node *merged = from ? merged_character(from) : NULL;
    const Node *added =
        overriding_writer(merged ? seek_tie(merged->first_child, to) : NULL, FIELD_TIE_TO);
    if (added && added->element == ELEMENT_TIE) {
        remove_from_override(planner, added);
    }
    if (from && from->row) {
        change_cell(planner, from, true);
    } else if (from) {
        for (const Node *tie = seek_tie(from->named.node->first_child, to); tie;
             tie = seek_tie(tie->next, to)) {
            markup_remove(planner->plan, tie);
        }
    }
}
