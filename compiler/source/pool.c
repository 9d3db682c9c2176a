/* A bump allocator over zeroed chunks. A large request gets a chunk of its own. */
#include "compiler/source/pool.h"

#include "compiler/source/text.h"

enum { CHUNK_SIZE = 64 * 1024, ALIGNMENT = 8 };

typedef struct Owned {
    void *object;
    GDestroyNotify destroy;
} Owned;

struct Pool {
    GArray *owned;
    GPtrArray *chunks;
    char *next;
    size_t left;
};

Pool *pool_new(void)
{
    Pool *pool = g_new0(Pool, 1);
    pool->owned = g_array_new(false, false, sizeof(Owned));
    pool->chunks = g_ptr_array_new_with_free_func(g_free);
    return pool;
}

void pool_free(Pool *pool)
{
    for (guint i = 0; i < pool->owned->len; i++) {
        const Owned *owned = &g_array_index(pool->owned, Owned, i);
        owned->destroy(owned->object);
    }
    g_array_unref(pool->owned);
    g_ptr_array_unref(pool->chunks);
    g_free(pool);
}

static char *add_chunk(Pool *pool, size_t size)
{
    char *chunk = g_malloc0(size);
    g_ptr_array_add(pool->chunks, chunk);
    return chunk;
}

void *pool_take(Pool *pool, size_t size)
{
    size = (MAX(size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > CHUNK_SIZE / 4) {
        return add_chunk(pool, size);
    }
    if (size > pool->left) {
        pool->next = add_chunk(pool, CHUNK_SIZE);
        pool->left = CHUNK_SIZE;
    }
    char *piece = pool->next;
    pool->next += size;
    pool->left -= size;
    return piece;
}

void *pool_copy(Pool *pool, const void *data, size_t size)
{
    void *copy = pool_take(pool, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *pool_text(Pool *pool, const char *text, size_t length)
{
    char *copy = pool_take(pool, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *pool_printf(Pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pool_text(pool, text, strlen(text));
}

void *pool_own(Pool *pool, void *object, GDestroyNotify destroy)
{
    Owned owned = {object, destroy};
    g_array_append_val(pool->owned, owned);
    return object;
}

GPtrArray *pool_list(Pool *pool)
{
    return pool_own(pool, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

GArray *pool_array(Pool *pool, size_t element_size)
{
    GArray *array = g_array_new(false, true, (guint)element_size);
    return pool_own(pool, array, (GDestroyNotify)g_array_unref);
}

GHashTable *pool_id_table(Pool *pool)
{
    return pool_own(pool, id_table_new(), (GDestroyNotify)g_hash_table_unref);
}
