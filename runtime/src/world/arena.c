/* Lays out arrays from the tables that describe them. */
#include "arena.h"

#include <string.h>

static uint64_t count_at(const void *owner, uint16_t offset)
{
    uint32_t count = 1;
    if (offset > 0) {
        memcpy(&count, (const uint8_t *)owner + offset, sizeof count);
    }
    return count;
}

uint64_t mien_array_stride(const void *owner, const mien_array *array)
{
    return count_at(owner, array->width) * array->item_size;
}

uint64_t mien_array_size(const void *owner, const mien_array *array)
{
    return count_at(owner, array->count) * mien_array_stride(owner, array) +
           (uint64_t)array->extra * array->item_size;
}

uint8_t *mien_array_items(const void *owner, const mien_array *array)
{
    uint8_t *items;
    memcpy(&items, (const uint8_t *)owner + array->pointer, sizeof items);
    return items;
}

void mien_take_arrays(mien_arena *arena, void *owner, const mien_array *arrays, size_t count)
{
    for (const mien_array *array = arrays; array < arrays + count; array++) {
        void *items = mien_take(arena, mien_array_size(owner, array));
        memcpy((uint8_t *)owner + array->pointer, &items, sizeof items);
    }
}
