/* A list that grows and a hash table. Each is empty when zeroed. */
#ifndef MIEN_GODOT_CONTAINERS_H
#define MIEN_GODOT_CONTAINERS_H

#include <stddef.h>
#include <stdint.h>

/* Gives zeroed memory. As in the engine, running out of it in small amounts ends the process. */
void *allocate(size_t size);
char *copy_text(const char *text);

typedef struct List {
    void *items;
    size_t count;
    size_t capacity;
} List;

/* Gives the new item, zeroed. The others may move. */
void *list_append(List *list, size_t item_size);
void list_clear(List *list);

#define LIST_APPEND(list, Type) (*(Type *)list_append(list, sizeof(Type)))
#define LIST_AT(list, Type, index) (((Type *)(list)->items)[index])

typedef struct Table {
    struct Row **buckets;
    size_t bucket_count;
    size_t count;
} Table;

/* The key must not be there yet. */
void table_insert(Table *table, uint64_t key, void *value);
void *table_find(const Table *table, uint64_t key);
void table_remove(Table *table, uint64_t key);
void table_clear(Table *table);

#endif
