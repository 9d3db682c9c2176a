#include "containers.h"

#include <stdlib.h>
#include <string.h>

void *allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory) {
        abort();
    }
    return memory;
}

char *copy_text(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(allocate(size), text, size);
}

void *list_append(List *list, size_t item_size)
{
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 16;
        void *items = allocate(list->capacity * item_size);
        if (list->count) {
            memcpy(items, list->items, list->count * item_size);
        }
        free(list->items);
        list->items = items;
    }
    return memset((char *)list->items + list->count++ * item_size, 0, item_size);
}

void list_clear(List *list)
{
    free(list->items);
    *list = (List){0};
}

typedef struct Row {
    struct Row *next;
    uint64_t key;
    void *value;
} Row;

/* The link that leads to a key's row, or the null one at the end of its bucket. */
static Row **link_to(const Table *table, uint64_t key)
{
    Row **link = &table->buckets[(key * 0x9e3779b97f4a7c15U >> 32) & (table->bucket_count - 1)];
    while (*link && (*link)->key != key) {
        link = &(*link)->next;
    }
    return link;
}

static void grow(Table *table)
{
    Table old = *table;
    table->bucket_count = old.bucket_count ? 2 * old.bucket_count : 64;
    table->buckets = allocate(table->bucket_count * sizeof(Row *));
    for (size_t i = 0; i < old.bucket_count; i++) {
        while (old.buckets[i]) {
            Row *row = old.buckets[i];
            old.buckets[i] = row->next;
            row->next = NULL;
            *link_to(table, row->key) = row;
        }
    }
    free(old.buckets);
}

void table_insert(Table *table, uint64_t key, void *value)
{
    if (table->count == table->bucket_count) {
        grow(table);
    }
    Row *row = allocate(sizeof *row);
    *row = (Row){NULL, key, value};
    *link_to(table, key) = row;
    table->count++;
}

void *table_find(const Table *table, uint64_t key)
{
    const Row *row = table->count ? *link_to(table, key) : NULL;
    return row ? row->value : NULL;
}

void table_remove(Table *table, uint64_t key)
{
    Row **link = table->count ? link_to(table, key) : NULL;
    if (link && *link) {
        Row *row = *link;
        *link = row->next;
        free(row);
        table->count--;
    }
}

void table_clear(Table *table)
{
    for (size_t i = 0; i < table->bucket_count; i++) {
        while (table->buckets[i]) {
            Row *row = table->buckets[i];
            table->buckets[i] = row->next;
            free(row);
        }
    }
    free(table->buckets);
    *table = (Table){0};
}
