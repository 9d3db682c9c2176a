/* Plans one change to many characters, which may be elements, rows of casts, or new. Its text has a
 * line for each edit: an id, a column and a text, escaped as in C, with tabs between. */
#include "compiler/edit/cells.h"
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/model/headings.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"

static const Field label_attributes[LABEL_COLUMNS] = {
    [COLUMN_NAME] = FIELD_NAME, [COLUMN_LIKE] = FIELD_LIKE, [COLUMN_TAGS] = FIELD_TAGS};

typedef struct CellPlanner {
    Planner *planner;
    GHashTable *sheets; /* from a CastFile to its SheetEdit */
    GHashTable *done;   /* the ids that have been edited */
    GString *newcomers; /* their markup, each on a new line */
} CellPlanner;

static void append_field(GString *edits, const char *text, char ender)
{
    g_autofree char *escaped = g_strescape(text, NULL);
    g_string_append_c(g_string_append(edits, escaped), ender);
}

void cell_edit_append(GString *edits, const char *id, const char *column, const char *text)
{
    append_field(edits, id, '\t');
    append_field(edits, column, '\t');
    append_field(edits, text, '\n');
}

static const char *take_field(const char **at, GPtrArray *kept)
{
    size_t length = strcspn(*at, "\t\n");
    g_autofree char *escaped = g_strndup(*at, length);
    *at += length + ((*at)[length] != '\0');
    g_ptr_array_add(kept, g_strcompress(escaped));
    return kept->pdata[kept->len - 1];
}

/* Appends, on a new line, the child that holds the cell. */
static void append_child(Planner *planner, GString *xml, const CellEdit *cell)
{
    g_autofree char *child = NULL;
    if (cell->label == COLUMN_TIES) {
        append_ties_markup(planner, xml, cell->text);
    } else if (*cell->text && cell->trait) {
        child = markup_tag(ELEMENT_SET, FIELD_TRAIT, cell->trait->named.id, FIELD_VALUE, cell->text,
                           FIELD_END);
    } else if (*cell->text && cell->label == COLUMN_BIOGRAPHY) {
        child = markup_note(cell->text);
    }
    if (child) {
        g_string_append_printf(xml, "\n%s", child);
    }
}

static void add_character(CellPlanner *self, const char *id, const GArray *cells)
{
    Planner *planner = self->planner;
    const char *texts[FIELD_COUNT] = {[FIELD_CHARACTER_ID] = id};
    g_autoptr(GString) children = g_string_new(NULL);
    bool is_wanted = false;
    for (guint i = 0; i < cells->len; i++) {
        const CellEdit *cell = &g_array_index(cells, CellEdit, i);
        is_wanted |= cell->label == COLUMN_ID;
        if (!cell->trait && label_attributes[cell->label]) {
            texts[label_attributes[cell->label]] = cell->text;
        }
        append_child(planner, children, cell);
    }
    g_autofree char *fault = is_wanted
                                 ? check_new_id(planner->project, ELEMENT_CHARACTER, id)
                                 : g_strdup_printf("There is no character \u201c%s\u201d.", id);
    if (fault) {
        plan_refuse(planner->plan, "%s", fault);
    }
    g_autofree char *tag = markup_tag_of(ELEMENT_CHARACTER, texts);
    g_autofree char *xml =
        children->len ? markup_nest(planner->root, tag, children->str + 1) : g_strdup(tag);
    g_string_append_printf(self->newcomers, "\n%s", xml);
}

/* A set that is there already is changed in place, so that it keeps its other attributes. */
static void edit_children(Planner *planner, const Node *node, const CellEdit *cell,
                          GPtrArray *going, GString *coming)
{
    if (cell->trait) {
        const char *trait = cell->trait->named.id;
        const Node *set = seek_set(node->first_child, trait);
        if (set && *cell->text) {
            markup_set(planner->plan, set, FIELD_VALUE, cell->text);
            set = seek_set(set->next, trait);
        } else {
            append_child(planner, coming, cell);
        }
        for (; set; set = seek_set(set->next, trait)) {
            g_ptr_array_add(going, (void *)set);
        }
        return;
    }
    FOR_EACH_CHILD (child, node, cell->label == COLUMN_TIES ? ELEMENT_TIE : ELEMENT_NOTE) {
        g_ptr_array_add(going, child);
    }
    append_child(planner, coming, cell);
}

static void edit_element(Planner *planner, const Node *node, const GArray *cells)
{
    g_autoptr(GPtrArray) going = g_ptr_array_new();
    g_autoptr(GString) coming = g_string_new(NULL);
    for (guint i = 0; i < cells->len; i++) {
        const CellEdit *cell = &g_array_index(cells, CellEdit, i);
        if (cell->trait || cell->label >= COLUMN_TIES) {
            edit_children(planner, node, cell, going, coming);
        } else if (cell->label != COLUMN_ID) {
            markup_set(planner->plan, node, label_attributes[cell->label],
                       *cell->text ? cell->text : NULL);
        }
    }
    /* What is inserted after a child that is removed would be removed with it. */
    if (coming->len && going->len) {
        markup_replace(planner->plan, g_ptr_array_steal_index(going, 0), coming->str + 1);
    } else if (coming->len) {
        markup_insert(planner->plan, node, ELEMENT_SET, NULL, coming->str + 1);
    }
    FOR_EACH (const Node, child, going) {
        markup_remove(planner->plan, child);
    }
}

static void edit_row(CellPlanner *self, const Character *character, GArray *cells)
{
    SheetEdit *edit = g_hash_table_lookup(self->sheets, character->cast);
    if (!edit) {
        edit = sheet_edit_new(self->planner->plan, character->cast);
        g_hash_table_insert(self->sheets, (void *)character->cast, edit);
    }
    for (guint i = cells->len; i-- > 0;) {
        if (g_array_index(cells, CellEdit, i).label == COLUMN_ID) {
            g_array_remove_index(cells, i);
        }
    }
    sheet_edit_row(edit, character->row, (const CellEdit *)(void *)cells->data, cells->len);
}

/* Where an override has the last word, it is the override that is edited. */
static void edit_overrides(Planner *planner, const Node *merged, GArray *cells)
{
    for (guint i = cells->len; merged && i-- > 0;) {
        const CellEdit *cell = &g_array_index(cells, CellEdit, i);
        Field field = cell->trait ? FIELD_VALUE : label_attributes[cell->label];
        const Node *writer = cell->trait ? overriding_set(merged, cell->trait->named.id)
                                         : overriding_writer(merged, field);
        if (writer && cell->trait && !*cell->text) {
            remove_from_override(planner, writer);
        } else if (writer) {
            markup_set(planner->plan, writer, field, *cell->text ? cell->text : NULL);
        }
        if (writer) {
            g_array_remove_index(cells, i);
        }
    }
}

static void edit_character(CellPlanner *self, const char *id, GArray *cells)
{
    Planner *planner = self->planner;
    const Character *character = g_hash_table_lookup(planner->project->characters.by_id, id);
    edit_overrides(planner, character ? merged_character(character) : NULL, cells);
    if (!g_hash_table_add(self->done, (void *)id)) {
        plan_refuse(planner->plan, "\u201c%s\u201d is there twice.", id);
    } else if (!character) {
        add_character(self, id, cells);
    } else if (!require_editable(planner, &character->named)) {
        return;
    } else if (character->row) {
        edit_row(self, character, cells);
    } else {
        edit_element(planner, character->named.node, cells);
    }
}

static CellEdit read_edit(Planner *planner, const char *id, const char *column, const char *text)
{
    CellEdit cell = {NULL, heading_label(column), text};
    cell.trait = cell.label == LABEL_COLUMNS ? require_entity_trait(planner, column) : NULL;
    if (cell.trait && cell.trait->form == MIEN_FORMULA) {
        plan_refuse(planner->plan, "%s is a formula, so it cannot be set.", column);
    }
    if (!xml_can_hold(id) || !xml_can_hold(text)) {
        plan_refuse(planner->plan, "The text has a control character, which a file cannot hold.");
    }
    return cell;
}

void plan_cells(Planner *planner)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) sheets =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sheet_edit_finish);
    g_autoptr(GHashTable) done = id_table_new();
    g_autoptr(GString) newcomers = g_string_new(NULL);
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(CellEdit));
    CellPlanner self = {planner, sheets, done, newcomers};
    const char *at = planner->change->text ? planner->change->text : "";
    const char *id = take_field(&at, kept);
    while (*at && !planner->plan->refusal) {
        const char *column = take_field(&at, kept);
        CellEdit cell = read_edit(planner, id, column, take_field(&at, kept));
        const char *next = take_field(&at, kept);
        g_array_append_val(cells, cell);
        if (!planner->plan->refusal && (!*at || strcmp(next, id) != 0)) {
            edit_character(&self, id, cells);
            g_array_set_size(cells, 0);
        }
        id = next;
    }
    if (newcomers->len) {
        markup_insert(planner->plan, planner->root, ELEMENT_CHARACTER, NULL, newcomers->str + 1);
    }
}
