/* An arena: memory for many small objects that are all freed together. */
#ifndef COMPILER_SOURCE_POOL_H
#define COMPILER_SOURCE_POOL_H

#include <glib.h>

typedef struct Pool Pool;

Pool *pool_new(void);
void pool_free(Pool *pool);

/* The memory is zeroed, and aligned to 8 bytes. */
void *pool_take(Pool *pool, size_t size);
void *pool_copy(Pool *pool, const void *data, size_t size);
char *pool_text(Pool *pool, const char *text, size_t length);
char *pool_printf(Pool *pool, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Has the pool destroy `object` when it is freed itself. Returns `object`. */
void *pool_own(Pool *pool, void *object, GDestroyNotify destroy);

/* Empty containers that the pool owns. */
GPtrArray *pool_list(Pool *pool);
GArray *pool_array(Pool *pool, size_t element_size);
GHashTable *pool_id_table(Pool *pool);

#define POOL_NEW(pool, type, count) ((type *)pool_take(pool, sizeof(type) * (count)))

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)

#endif
