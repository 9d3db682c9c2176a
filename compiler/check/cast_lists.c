/* Reads the cells of a cast that hold lists: a row's tags, and its ties. They are read from the
 * file's own text, so that errors and renames know where each id is. */
#include "compiler/check/shared.h"
#include "compiler/source/text.h"

/* A stretch of the file's text. */
typedef struct Stretch {
    const char *start;
    const char *end;
} Stretch;

typedef struct ListReader {
    Builder *builder;
    Character *row;
    const Sheet *sheet;
    Stretch rest; /* what has not been read yet */
} ListReader;

static bool is_empty(Stretch stretch)
{
    return stretch.start >= stretch.end;
}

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

/* A comma between two digits is a decimal comma. */
static bool ends_item(const char *at, Stretch list)
{
    bool is_decimal = at > list.start && at + 1 < list.end && g_ascii_isdigit(at[-1]) &&
                      g_ascii_isdigit(at[1]) && memchr(list.start, '=', (size_t)(at - list.start));
    return *at == ';' || *at == '\r' || *at == '\n' || (*at == ',' && !is_decimal);
}

/* Cuts the next item off a list. It may be empty. */
static Stretch take_item(Stretch *list)
{
    Stretch item = {list->start, list->start};
    while (item.end < list->end && !ends_item(item.end, *list)) {
        item.end++;
    }
    list->start = MIN(item.end + 1, list->end);
    return item;
}

/* Cuts the next word off an item. An equals sign is a word. It is empty if there is none. */
static Stretch take_word(Stretch *item)
{
    const char *start = MIN(skip_spaces(item->start), item->end);
    Stretch word = {start, start};
    while (word.end < item->end && !space_length(word.end) && *word.end != '=') {
        word.end++;
    }
    word.end += is_empty(word) && word.end < item->end;
    item->start = word.end;
    return word;
}

static bool is_word(Stretch word, const char *text)
{
    size_t length = (size_t)(word.end - word.start);
    return length == strlen(text) && g_ascii_strncasecmp(word.start, text, length) == 0;
}

/* ---- Tags ----------------------------------------------------------------------------------- */

void read_row_tags(Builder *builder, Character *row)
{
    ListReader reader = open_list(builder, row, COLUMN_TAGS);
    if (is_empty(reader.rest)) {
        return;
    }
    g_autoptr(GPtrArray) tags = g_ptr_array_new();
    while (!is_empty(reader.rest)) {
        Stretch item = take_item(&reader.rest);
        for (Stretch word = take_word(&item); !is_empty(word); word = take_word(&item)) {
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
        if (!is_word(sign, "=") || is_empty(number)) {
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
    Stretch who = take_word(&item);
    if (is_empty(who)) {
        return;
    }
    Stretch word = take_word(&item);
    while (!is_empty(word) && !is_word(word, "as") && !is_word(word, "with")) {
        who.end = word.end;
        word = take_word(&item);
    }
    Character *to = resolve_word(reader, &project->characters, who);
    Tie *tie = to ? start_tie(reader->builder, reader->row, to, place_of(reader, who.start)) : NULL;
    if (tie && is_word(word, "as")) {
        word = take_word(&item);
        if (is_empty(word) || is_word(word, "with")) {
            report_syntax(reader, word.start, "a role");
        }
        for (; !is_empty(word) && !is_word(word, "with"); word = take_word(&item)) {
            Role *role = resolve_word(reader, &project->roles, word);
            if (!role) {
                return;
            }
            g_ptr_array_add(tie->roles, role);
        }
    }
    if (tie && is_word(word, "with")) {
        read_tie_values(reader, tie, item);
    }
}

void read_row_ties(Builder *builder, Character *row)
{
    ListReader reader = open_list(builder, row, COLUMN_TIES);
    while (!is_empty(reader.rest)) {
        read_row_tie(&reader, take_item(&reader.rest));
    }
}
