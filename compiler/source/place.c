/* Turns offsets in a file into lines, columns and excerpts. */
#include "compiler/source/place.h"

/* The position of every 512th byte is cached as a checkpoint. Counting from the nearest one keeps
 * many errors in one long file from taking quadratic time. */
enum { CHECKPOINT_SPACING = 512, EXCERPT_REACH = 80 };

Source *source_new(const char *path)
{
    Source *source = g_new0(Source, 1);
    source->path = g_strdup(path);
    source->text = g_strdup("");
    source->encoding = g_strdup("UTF-8");
    return source;
}

void source_free(Source *source)
{
    g_clear_pointer(&source->checkpoints, g_array_unref);
    g_free(source->path);
    g_free(source->library_name);
    g_free(source->text);
    g_free(source->encoding);
    g_free(source->stated_encoding);
    g_free(source);
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static Position advance(Position position, const char *text, uint32_t from, uint32_t to)
{
    for (uint32_t at = from; at < to; at++) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
            position.line++;
            position.column = 1;
        } else if (!continues_character(text[at])) {
            position.column++;
        }
    }
    return position;
}

Position place_position(Place place)
{
    Source *source = place.source;
    uint32_t offset = MIN(place.offset, source->length);
    if (!source->checkpoints) {
        Position start = {1, 1};
        source->checkpoints = g_array_new(false, false, sizeof(Position));
        g_array_append_val(source->checkpoints, start);
    }
    GArray *checkpoints = source->checkpoints;
    uint32_t wanted = offset / CHECKPOINT_SPACING;
    while (checkpoints->len <= wanted) {
        uint32_t from = (checkpoints->len - 1) * CHECKPOINT_SPACING;
        Position last = g_array_index(checkpoints, Position, checkpoints->len - 1);
        Position next = advance(last, source->text, from, from + CHECKPOINT_SPACING);
        g_array_append_val(checkpoints, next);
    }
    return advance(g_array_index(checkpoints, Position, wanted), source->text,
                   wanted * CHECKPOINT_SPACING, offset);
}

static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r' || byte == '\0';
}

static void append_printable(GString *out, const char *from, const char *to)
{
    g_autofree char *valid = g_utf8_make_valid(from, to - from);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(out, g_unichar_iscntrl(character) ? ' ' : character);
    }
}

char *place_excerpt(Place place, uint32_t *indent)
{
    const char *text = place.source->text;
    const char *here = text + MIN(place.offset, place.source->length);
    const char *start = here;
    while (start > text && !ends_line(start[-1]) &&
           (here - start < EXCERPT_REACH || continues_character(*start))) {
        start--;
    }
    const char *end = here;
    while (!ends_line(*end) && (end - here < EXCERPT_REACH || continues_character(*end))) {
        end++;
    }
    GString *excerpt = g_string_new(start > text && !ends_line(start[-1]) ? "..." : "");
    append_printable(excerpt, start, here);
    *indent = (uint32_t)g_utf8_strlen(excerpt->str, -1);
    append_printable(excerpt, here, end);
    g_string_append(excerpt, ends_line(*end) ? "" : "...");
    return g_string_free(excerpt, false);
}

const char *source_label(const Source *source)
{
    return source->library_name ? source->library_name : source->path;
}

char *place_cite(Place place)
{
    return g_strdup_printf("%s:%u", source_label(place.source), place_position(place).line);
}
