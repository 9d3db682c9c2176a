/* Finds the lines that each side changed with Myers's algorithm (1986, Algorithmica 1), and applies
 * both sets of changes. */
#include "compiler/edit/merge.h"

#include <stdbool.h>
#include <string.h>

/* The search takes the square of this in memory. Past it, all that differs is one change. */
enum { MOST_EDITS = 1500 };

typedef struct Lines {
    const char *text;
    GArray *starts; /* the offset of each line, and then of the end */
    int count;
} Lines;

/* The base's lines from `start` to `end` become a side's lines from `from` to `to`. */
typedef struct Hunk {
    int start;
    int end;
    int from;
    int to;
} Hunk;

static Lines split_lines(GBytes *bytes)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    GArray *starts = g_array_new(false, false, sizeof(size_t));
    for (size_t at = 0; at <= size; at++) {
        if (at == 0 || at == size || text[at - 1] == '\n') {
            g_array_append_val(starts, at);
        }
    }
    return (Lines){text ? text : "", starts, (int)starts->len - 1};
}

static void lines_clear(Lines *lines)
{
    g_array_unref(lines->starts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, lines_clear)

static const char *line_at(const Lines *lines, int index)
{
    return lines->text + g_array_index(lines->starts, size_t, index);
}

static bool same_lines(const Lines *a, int a_from, const Lines *b, int b_from, int count)
{
    size_t size = (size_t)(line_at(a, a_from + count) - line_at(a, a_from));
    return size == (size_t)(line_at(b, b_from + count) - line_at(b, b_from)) &&
           memcmp(line_at(a, a_from), line_at(b, b_from), size) == 0;
}

/* After `edits` edits, the furthest line of the base that can be reached on each diagonal, where
 * the diagonal is the base's line less the side's. The rounds are stored one after another. */
static int *furthest(GArray *rounds, int edits, int diagonal)
{
    return &g_array_index(rounds, int, edits *(edits + 1) / 2 + (diagonal + edits) / 2);
}

static bool came_by_insertion(GArray *rounds, int edits, int diagonal)
{
    return diagonal == -edits ||
           (diagonal != edits && *furthest(rounds, edits - 1, diagonal - 1) <
                                     *furthest(rounds, edits - 1, diagonal + 1));
}

/* Walks back from the end, so the hunks come last first. */
static void trace_back(GArray *rounds, int edits, int diagonal, GArray *hunks)
{
    for (; edits > 0; edits--) {
        bool inserts = came_by_insertion(rounds, edits, diagonal);
        diagonal += inserts ? 1 : -1;
        int x = *furthest(rounds, edits - 1, diagonal);
        Hunk hunk = {x, x + !inserts, x - diagonal, x - diagonal + inserts};
        Hunk *later = hunks->len ? &g_array_index(hunks, Hunk, hunks->len - 1) : NULL;
        if (later && later->start == hunk.end && later->from == hunk.to) {
            *later = (Hunk){hunk.start, later->end, hunk.from, later->to};
        } else {
            g_array_append_val(hunks, hunk);
        }
    }
}

static GArray *find_hunks(const Lines *base, const Lines *side)
{
    GArray *hunks = g_array_new(false, false, sizeof(Hunk));
    g_autoptr(GArray) rounds = g_array_new(false, false, sizeof(int));
    for (int edits = 0; edits <= MOST_EDITS; edits++) {
        for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
            bool inserts = edits > 0 && came_by_insertion(rounds, edits, diagonal);
            int x =
                edits ? *furthest(rounds, edits - 1, diagonal + (inserts ? 1 : -1)) + !inserts : 0;
            while (x < base->count && x - diagonal < side->count &&
                   same_lines(base, x, side, x - diagonal, 1)) {
                x++;
            }
            g_array_append_val(rounds, x);
            if (x == base->count && x - diagonal == side->count) {
                trace_back(rounds, edits, diagonal, hunks);
                return hunks;
            }
        }
    }
    return g_array_append_vals(hunks, &(Hunk){0, base->count, 0, side->count}, 1);
}

static const Hunk *next_hunk(const GArray *hunks)
{
    return hunks->len ? &g_array_index(hunks, Hunk, hunks->len - 1) : NULL;
}

static void append_lines(GString *out, const Lines *lines, int from, int to)
{
    g_string_append_len(out, line_at(lines, from), line_at(lines, to) - line_at(lines, from));
}

static bool goes_before(const Hunk *a, const Hunk *b)
{
    return a && (!b || a->start < b->start || (a->start == b->start && a->end < b->end));
}

GBytes *merge_texts(GBytes *base_text, GBytes *our_text, GBytes *their_text)
{
    g_auto(Lines) base = split_lines(base_text);
    g_auto(Lines) ours = split_lines(our_text);
    g_auto(Lines) theirs = split_lines(their_text);
    g_autoptr(GArray) our_hunks = find_hunks(&base, &ours);
    g_autoptr(GArray) their_hunks = find_hunks(&base, &theirs);
    g_autoptr(GString) out = g_string_new(NULL);
    int done = 0;
    while (our_hunks->len > 0 || their_hunks->len > 0) {
        const Hunk *a = next_hunk(our_hunks);
        const Hunk *b = next_hunk(their_hunks);
        bool is_ours = goes_before(a, b);
        Hunk hunk = is_ours ? *a : *b;
        bool is_shared = a && b && a->start == b->start && a->end == b->end &&
                         a->to - a->from == b->to - b->from &&
                         same_lines(&ours, a->from, &theirs, b->from, a->to - a->from);
        bool lacks_line_end = out->len > 0 && out->str[out->len - 1] != '\n';
        if (hunk.start < done || lacks_line_end) {
            return NULL;
        }
        append_lines(out, &base, done, hunk.start);
        append_lines(out, is_ours ? &ours : &theirs, hunk.from, hunk.to);
        done = hunk.end;
        g_array_set_size(our_hunks, our_hunks->len - (is_ours || is_shared));
        g_array_set_size(their_hunks, their_hunks->len - !is_ours);
    }
    append_lines(out, &base, done, base.count);
    return g_string_free_to_bytes(g_steal_pointer(&out));
}
