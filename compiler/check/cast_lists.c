/* Reads the cells of a cast that hold lists: a row's tags, and its ties. They are read from the
 * file's own text, so that errors and renames know where each id is. */
#include "compiler/check/shared.h"
#include "compiler/source/list_text.h"
#include "compiler/source/text.h"

typedef struct ListReader {
    Builder *builder;
    Character *row;
    const Sheet *sheet;
    Stretch rest; /* what has not been read yet */
} ListReader;

static ListReader open_list(Builder *builder, Character *row, uint32_t label)
{
    const Sheet *sheet = row->cast->sheet;
    Cell cell = sheet_cell(row->row, row->cast->labels[label]);
    const char *text = sheet->source->text;
    Stretch inside = {text + sheet_place(sheet, cell).offset, text + cell.end};
    if (cell_is_missing(cell)) {
        inside.start = inside.end;
    } else if (*inside.start == '"') {
        const char *closing = g_strrstr_len(inside.start, inside.end - inside.start, "\"");
        inside = (Stretch){inside.start + 1, closing > inside.start ? closing : inside.end};
    }
    return (ListReader){builder, row, sheet, inside};
}

static Place place_of(const ListReader *reader, const char *at)
{
    return (Place){reader->sheet->source, (uint32_t)(at - reader->sheet->source->text)};
}

static char *text_of(const ListReader *reader, Stretch stretch)
{
    return pool_text(reader->builder->pool, stretch.start, (size_t)(stretch.end - stretch.start));
}

static void note_mention(const ListReader *reader, const void *named, const char *id, Stretch at)
{
    Mention mention = {named, id, reader->row, place_of(reader, at.start).offset,
                       place_of(reader, at.end).offset};
    g_array_append_val(reader->row->cast->mentions, mention);
}

/* ---- Tags ----------------------------------------------------------------------------------- */

void read_row_tags(Builder *builder, Character *row)
{
    ListReader reader = open_list(builder, row, COLUMN_TAGS);
    if (stretch_is_empty(reader.rest)) {
        return;
    }
    g_autoptr(GPtrArray) tags = g_ptr_array_new();
    while (!stretch_is_empty(reader.rest)) {
        Stretch item = take_item(&reader.rest);
        for (Stretch word = take_word(&item); !stretch_is_empty(word); word = take_word(&item)) {
            char *tag = text_of(&reader, word);
            declare_tag(builder, tag, place_of(&reader, word.start));
            note_mention(&reader, NULL, tag, word);
            g_ptr_array_add(tags, tag);
        }
    }
    g_ptr_array_add(tags, NULL);
    row->tags = pool_copy(builder->pool, tags->pdata, tags->len * sizeof(char *));
}

/* ---- Ties ----------------------------------------------------------------------------------- */

static void *resolve_word(const ListReader *reader, const Registry *registry, Stretch word)
{
    const char *id = text_of(reader, word);
    void *named = registry_resolve(reader->builder, registry, id, place_of(reader, word.start));
    if (named) {
        note_mention(reader, named, id, word);
    }
    return named;
}

static void report_syntax(const ListReader *reader, const char *at, const char *wanted)
{
    hint(report(reader->builder->diagnostics, place_of(reader, at), CODE_SYNTAX,
                "this tie needs %s here", wanted),
         "write ties such as: ann as friend with bond.liking=0.5; odo as rival");
}

/* Reads TRAIT=VALUE, again and again. */
static void read_tie_values(const ListReader *reader, Tie *tie, Stretch item)
{
    Builder *builder = reader->builder;
    do {
        Stretch id = take_word(&item);
        Stretch sign = take_word(&item);
        Stretch number = take_word(&item);
        if (!stretch_is(sign, "=") || stretch_is_empty(number)) {
            report_syntax(reader, id.start, "a trait, = and a value");
            return;
        }
        Set set = {resolve_word(reader, &builder->project->traits, id),
                   .place = place_of(reader, number.start)};
        Cell cell = {text_of(reader, number), set.place.offset,
                     place_of(reader, number.end).offset};
        if (set.trait &&
            check_settable(builder, set.trait, MIEN_OF_TIES, place_of(reader, id.start)) &&
            read_value_cell(builder, reader->sheet, cell, &set)) {
            add_tie_set(builder, tie, set);
        }
    } while (skip_spaces(item.start) < item.end);
}

/* Reads WHO [as ROLE...] [with TRAIT=VALUE...]. An id may have spaces in it. */
static void read_row_tie(const ListReader *reader, Stretch item)
{
    const Project *project = reader->builder->project;
    Stretch word;
    Stretch who = take_tie_target(&item, &word);
    if (stretch_is_empty(who)) {
        return;
    }
    Character *to = resolve_word(reader, &project->characters, who);
    Tie *tie = to ? start_tie(reader->builder, reader->row, to, place_of(reader, who.start)) : NULL;
    if (tie && stretch_is(word, "as")) {
        word = take_word(&item);
        if (stretch_is_empty(word) || stretch_is(word, "with")) {
            report_syntax(reader, word.start, "a role");
        }
        for (; !stretch_is_empty(word) && !stretch_is(word, "with"); word = take_word(&item)) {
            Role *role = resolve_word(reader, &project->roles, word);
            if (!role) {
                return;
            }
            g_ptr_array_add(tie->roles, role);
        }
    }
    if (tie && stretch_is(word, "with")) {
        read_tie_values(reader, tie, item);
    }
}

void read_row_ties(Builder *builder, Character *row)
{
    ListReader reader = open_list(builder, row, COLUMN_TIES);
    while (!stretch_is_empty(reader.rest)) {
        read_row_tie(&reader, take_item(&reader.rest));
    }
}
