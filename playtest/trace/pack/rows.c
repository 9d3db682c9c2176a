/* Packs rows column by column. Successive decisions and samples mostly repeat one another, so each
 * column is first turned into small numbers that repeat too, and zlib does the rest. */
#include "playtest/trace/pack/rows.h"

#include <string.h>
#include <zlib.h>

/* What stands for a cell in a column that is not a counter. */
enum { CODE_ZERO, CODE_NEW, CODE_PREVIOUS_ROW };

enum { SIZE_BYTES = 8, BEST_ZLIB_RATIO = 1032, TEXT_BLOCK = 4096 };

Rows *rows_new(const char *types)
{
    Rows *rows = g_new(Rows, 1);
    *rows = (Rows){types, strlen(types), 0, g_array_new(false, false, sizeof(RowCell)),
                   g_string_chunk_new(TEXT_BLOCK)};
    return rows;
}

void rows_free(Rows *rows)
{
    g_array_unref(rows->cells);
    g_string_chunk_free(rows->texts);
    g_free(rows);
}

static void set_count(Rows *rows, size_t count)
{
    rows->count = count;
    g_array_set_size(rows->cells, (guint)(count * rows->width));
}

void rows_clear(Rows *rows)
{
    set_count(rows, 0);
    g_string_chunk_clear(rows->texts);
}

void rows_add(Rows *rows, va_list values)
{
    set_count(rows, rows->count + 1);
    RowCell *cell = rows_at(rows, rows->count - 1);
    for (const char *type = rows->types; *type; type++, cell++) {
        cell->bits = 0;
        if (*type == 't') {
            const char *text = va_arg(values, const char *);
            cell->text = text ? g_string_chunk_insert_const(rows->texts, text) : NULL;
        } else if (*type == 'd') {
            cell->real = va_arg(values, double);
        } else {
            cell->integer = va_arg(values, int64_t);
        }
    }
}

/* ---- Packing --------------------------------------------------------------------------------- */

/* All the lowest bytes come first, then all the next, since those of one rank are most alike. */
static void put_numbers(GByteArray *out, const uint64_t *numbers, size_t count)
{
    uint64_t all = 0;
    for (size_t i = 0; i < count; i++) {
        all |= numbers[i];
    }
    uint8_t width = 1;
    while (width < sizeof all && all >> 8 * width) {
        width++;
    }
    g_byte_array_append(out, &width, 1);
    size_t start = out->len;
    uint8_t *to = g_byte_array_set_size(out, (guint)(start + count * width))->data + start;
    for (unsigned rank = 0; rank < width; rank++) {
        for (size_t i = 0; i < count; i++) {
            *to++ = (uint8_t)(numbers[i] >> 8 * rank);
        }
    }
}

static void put_counter(GByteArray *out, const Rows *rows, size_t column)
{
    g_autofree uint64_t *steps = g_new(uint64_t, rows->count);
    uint64_t previous = 0;
    for (size_t row = 0; row < rows->count; row++) {
        uint64_t step = rows_at(rows, row)[column].bits - previous;
        steps[row] = step >> 63 ? ~(step << 1) : step << 1;
        previous += step;
    }
    put_numbers(out, steps, rows->count);
}

/* g_int64_hash looks only at the low bits, which are zero in a double that was a float. */
static guint hash_cell(const void *cell)
{
    return (guint)(((const RowCell *)cell)->bits * UINT64_C(0x9e3779b97f4a7c15) >> 32);
}

static void put_values(GByteArray *out, const Rows *rows, size_t column)
{
    g_autofree uint64_t *codes = g_new(uint64_t, rows->count);
    g_autoptr(GArray) fresh = g_array_new(false, false, sizeof(RowCell));
    g_autoptr(GHashTable) latest = g_hash_table_new(hash_cell, g_int64_equal);
    for (size_t row = 0; row < rows->count; row++) {
        RowCell *cell = rows_at(rows, row) + column;
        const RowCell *same = g_hash_table_lookup(latest, cell);
        g_hash_table_add(latest, cell);
        if (cell->bits == 0) {
            codes[row] = CODE_ZERO;
        } else if (same) {
            codes[row] = CODE_PREVIOUS_ROW + (size_t)(cell - same) / rows->width - 1;
        } else {
            codes[row] = CODE_NEW;
            g_array_append_vals(fresh, cell, 1);
        }
    }
    put_numbers(out, codes, rows->count);
    if (rows->types[column] != 't') {
        put_numbers(out, (const uint64_t *)fresh->data, fresh->len);
        return;
    }
    for (guint i = 0; i < fresh->len; i++) {
        const char *text = g_array_index(fresh, RowCell, i).text;
        g_byte_array_append(out, (const uint8_t *)text, (guint)strlen(text) + 1);
    }
}

GBytes *rows_pack(const Rows *rows)
{
    g_autoptr(GByteArray) plain = g_byte_array_new();
    put_numbers(plain, &(uint64_t){rows->count}, 1);
    for (size_t column = 0; column < rows->width; column++) {
        (rows->types[column] == 'i' ? put_counter : put_values)(plain, rows, column);
    }
    uLongf size = compressBound(plain->len);
    uint8_t *packed = g_malloc(SIZE_BYTES + size);
    memcpy(packed, &(uint64_t){GUINT64_TO_LE(plain->len)}, SIZE_BYTES);
    if (compress(packed + SIZE_BYTES, &size, plain->data, plain->len) != Z_OK) {
        g_error("zlib is out of memory");
    }
    return g_bytes_new_take(packed, SIZE_BYTES + size);
}

/* ---- Unpacking ------------------------------------------------------------------------------- */

typedef struct Input {
    const uint8_t *at;
    size_t left;
} Input;

/* Returns null if there are too few bytes. */
static const uint8_t *take(Input *input, size_t size)
{
    if (size > input->left) {
        return NULL;
    }
    input->at += size;
    input->left -= size;
    return input->at - size;
}

static uint64_t *take_numbers(Input *input, size_t count)
{
    const uint8_t *width = take(input, 1);
    bool is_valid = width && *width >= 1 && *width <= sizeof(uint64_t);
    const uint8_t *from = is_valid ? take(input, count * *width) : NULL;
    uint64_t *numbers = from ? g_new0(uint64_t, count + 1) : NULL;
    for (unsigned rank = 0; numbers && rank < *width; rank++) {
        for (size_t i = 0; i < count; i++) {
            numbers[i] |= (uint64_t)*from++ << 8 * rank;
        }
    }
    return numbers;
}

static bool take_counter(Input *input, Rows *rows, size_t column)
{
    g_autofree uint64_t *steps = take_numbers(input, rows->count);
    uint64_t value = 0;
    for (size_t row = 0; steps && row < rows->count; row++) {
        value += steps[row] & 1 ? ~(steps[row] >> 1) : steps[row] >> 1;
        rows_at(rows, row)[column].bits = value;
    }
    return steps != NULL;
}

static uint64_t *take_texts(Input *input, Rows *rows, size_t count)
{
    g_autofree uint64_t *texts = g_new0(uint64_t, count + 1);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *end = memchr(input->at, 0, input->left);
        if (!end) {
            return NULL;
        }
        const char *text = (const char *)take(input, (size_t)(end - input->at) + 1);
        RowCell cell = {0};
        cell.text = g_string_chunk_insert(rows->texts, text);
        texts[i] = cell.bits;
    }
    return g_steal_pointer(&texts);
}

static bool take_values(Input *input, Rows *rows, size_t column)
{
    g_autofree uint64_t *codes = take_numbers(input, rows->count);
    size_t count = 0;
    for (size_t row = 0; codes && row < rows->count; row++) {
        count += codes[row] == CODE_NEW;
    }
    g_autofree uint64_t *fresh =
        rows->types[column] == 't' ? take_texts(input, rows, count) : take_numbers(input, count);
    if (!codes || !fresh) {
        return false;
    }
    for (size_t row = 0, next = 0; row < rows->count; row++) {
        RowCell *cell = rows_at(rows, row) + column;
        if (codes[row] < CODE_PREVIOUS_ROW) {
            cell->bits = codes[row] == CODE_NEW ? fresh[next++] : 0;
        } else if (codes[row] - CODE_PREVIOUS_ROW < row) {
            *cell = rows_at(rows, row - 1 - (size_t)(codes[row] - CODE_PREVIOUS_ROW))[column];
        } else {
            return false;
        }
    }
    return true;
}

static Rows *take_rows(Input input, const char *types)
{
    g_autoptr(Rows) rows = rows_new(types);
    g_autofree uint64_t *count = take_numbers(&input, 1);
    if (!count || *count > input.left / rows->width) {
        return NULL;
    }
    set_count(rows, (size_t)*count);
    for (size_t column = 0; column < rows->width; column++) {
        if (!(types[column] == 'i' ? take_counter : take_values)(&input, rows, column)) {
            return NULL;
        }
    }
    return g_steal_pointer(&rows);
}

Rows *rows_unpack(const char *types, const void *data, size_t size)
{
    Input packed = {data, size};
    const uint8_t *header = data ? take(&packed, SIZE_BYTES) : NULL;
    uint64_t stated = 0;
    if (header) {
        memcpy(&stated, header, SIZE_BYTES);
        stated = GUINT64_FROM_LE(stated);
    }
    if (stated == 0 || stated > MIN((uint64_t)size * BEST_ZLIB_RATIO, G_MAXINT)) {
        return NULL;
    }
    uLongf length = (uLongf)stated;
    g_autofree uint8_t *plain = g_malloc(length);
    bool is_whole = uncompress(plain, &length, packed.at, (uLong)packed.left) == Z_OK;
    return is_whole ? take_rows((Input){plain, length}, types) : NULL;
}
