#include "tests/support/test.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <stdio.h>

typedef struct Kept {
    void *thing;
    GDestroyNotify destroy;
} Kept;

static GArray *kept;
static char *folder;

void scratch_enter(void)
{
    kept = g_array_new(false, false, sizeof(Kept));
    folder = g_dir_make_tmp("mien-test-XXXXXX", NULL);
    ck_assert_int_eq(g_chdir(folder), 0);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *walk)
{
    return remove(path);
}

void scratch_leave(void)
{
    for (guint i = kept->len; i-- > 0;) {
        g_array_index(kept, Kept, i).destroy(g_array_index(kept, Kept, i).thing);
    }
    g_array_unref(kept);
    ck_assert_int_eq(nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
    g_free(folder);
}

void *scratch_keep(void *thing, GDestroyNotify destroy)
{
    Kept entry = {thing, destroy};
    g_array_append_vals(kept, &entry, thing ? 1 : 0);
    return thing;
}

char *format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return scratch_keep(text, g_free);
}

static void free_string(void *string)
{
    g_string_free(string, true);
}

GString *scratch_string(const char *start)
{
    return scratch_keep(g_string_new(start), free_string);
}

GRand *scratch_random(int seed)
{
    return scratch_keep(g_rand_new_with_seed((guint32)seed), (GDestroyNotify)g_rand_free);
}

void write_bytes(const char *path, const void *data, size_t size)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0777);
    ck_assert(g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                       0666, NULL));
}

void write_file(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

char *read_file(const char *path, size_t *size)
{
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, size, NULL), "cannot read %s", path);
    return scratch_keep(text, g_free);
}

void use_german_locale(void)
{
    g_setenv("LOCPATH", BUILD_ROOT "/tests", true);
    ck_assert_ptr_nonnull(setlocale(LC_ALL, "de_DE.UTF-8"));
    ck_assert_str_eq(format("%.1f", 0.5), "0,5");
}
