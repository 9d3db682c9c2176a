/* Checks what each output would replace, writes each to a temporary file, and only then moves them
 * all into place. */
#include "compiler/source/output.h"

#include "compiler/source/source.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

bool output_failed(const char *path, GError **error)
{
    int number = errno;
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(number), "cannot write '%s': %s",
                path, g_strerror(number));
    return false;
}

/* ---- Destinations ---------------------------------------------------------------------------- */

/* realpath cannot do this, since it gives up at a link to a file that does not exist yet. It would
 * also follow /dev/stdout to a log, which must be added to and not replaced. */
static void follow_links(Destination *destination, const char *path)
{
    g_autofree char *descriptors = real_path("/dev/fd");
    g_autofree char *next = g_strdup(path);
    for (int links = 0; next && links < MOST_LINKS; links++) {
        g_autofree char *written_folder = g_path_get_dirname(next);
        /* A missing folder is not tidied away, or missing/../a would get past the guard. */
        bool has_folder = g_file_test(written_folder, G_FILE_TEST_IS_DIR);
        g_autofree char *folder = has_folder ? real_path(written_folder) : g_strdup(written_folder);
        g_autofree char *name = g_path_get_basename(next);
        g_free(destination->path);
        destination->path = g_build_filename(folder, name, NULL);
        guint64 number = 0;
        if (strcmp(folder, descriptors) == 0 &&
            g_ascii_string_to_unsigned(name, 10, 0, G_MAXINT, &number, NULL)) {
            destination->descriptor = (int)number;
            return;
        }
        g_autofree char *target = g_file_read_link(destination->path, NULL);
        g_free(next);
        next = target && !g_path_is_absolute(target) ? g_build_filename(folder, target, NULL)
                                                     : g_steal_pointer(&target);
    }
}

static bool folder_is_writable(const Destination *destination)
{
    g_autofree char *folder = g_path_get_dirname(destination->path);
    return g_access(folder, W_OK) == 0;
}

Destination destination_of(const char *path)
{
    Destination destination = {.descriptor = -1};
    follow_links(&destination, path);
    const struct stat *status = &destination.status;
    destination.exists = stat(path, &destination.status) == 0;
    if (destination.descriptor >= 0 || (destination.exists && !S_ISREG(status->st_mode))) {
        destination.method = OUTPUT_STREAM;
    } else if (destination.exists) {
        bool can_keep_owner = geteuid() == 0 || geteuid() == status->st_uid;
        bool can_replace =
            can_keep_owner && status->st_nlink == 1 && folder_is_writable(&destination);
        destination.method = can_replace ? OUTPUT_REPLACE : OUTPUT_OVERWRITE;
    }
    return destination;
}

/* Some file systems have no owners or permissions, so a failure here is not an error. */
void destination_hand_down(const Destination *destination, int file)
{
    const struct stat *status = &destination->status;
    if (destination->exists) {
        bool has_owner = fchown(file, status->st_uid, status->st_gid) == 0;
        (void)fchmod(file, status->st_mode & (has_owner ? 07777 : 0777));
    }
}

/* Nor can every file system sync a folder. */
void destination_sync_folder(const Destination *destination)
{
    g_autofree char *path = g_path_get_dirname(destination->path);
    int folder = g_open(path, O_RDONLY, 0);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

bool same_file(const char *a, const char *b)
{
    Destination first = destination_of(a);
    Destination second = destination_of(b);
    bool same = strcmp(first.path, second.path) == 0;
    if (first.exists && second.exists) {
        same = S_ISREG(first.status.st_mode) && first.status.st_dev == second.status.st_dev &&
               first.status.st_ino == second.status.st_ino;
    }
    g_free(first.path);
    g_free(second.path);
    return same;
}

/* ---- The guard ------------------------------------------------------------------------------- */

static bool check_access(const char *path, const Destination *destination)
{
    if (destination->descriptor >= 0) {
        return true;
    }
    if (destination->exists ? S_ISDIR(destination->status.st_mode) : g_str_has_suffix(path, "/")) {
        errno = EISDIR;
        return false;
    }
    if (g_access(path, W_OK) == 0) {
        return true;
    }
    return errno == ENOENT && *path && folder_is_writable(destination);
}

static bool check(const Output *output, const Destination *destination, GError **error)
{
    const char *path = output->path;
    if (!check_access(path, destination)) {
        return output_failed(path, error);
    }
    if (!destination->exists || destination->method == OUTPUT_STREAM || output->force ||
        file_is(path, output->kind) || file_is(path, FILE_EMPTY)) {
        return true;
    }
    g_autofree char *found = file_describe(path);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, "'%s' is not %s but %s", path,
                file_kind_name(output->kind), found);
    return false;
}

bool output_check(const Output *output, GError **error)
{
    Destination destination = destination_of(output->path);
    bool fine = check(output, &destination, error);
    g_free(destination.path);
    return fine;
}

/* ---- Writing --------------------------------------------------------------------------------- */

typedef struct Staged {
    Destination destination;
    bool is_unchanged;
    char *temporary;
} Staged;

static bool write_all(int file, const void *data, size_t size)
{
    bool written = file >= 0;
    for (size_t done = 0; written && done < size;) {
        ssize_t count = write(file, (const char *)data + done, size - done);
        written = count >= 0 || errno == EINTR;
        done += (size_t)MAX(count, 0);
    }
    return written;
}

/* On failure, errno is that of the first call that failed. */
static bool close_after(int file, bool written)
{
    int number = errno;
    bool closed = file >= 0 && close(file) == 0;
    errno = written ? errno : number;
    return written && closed;
}

static bool fill(const char *path, const void *data, size_t size)
{
    int file = g_open(path, O_WRONLY, 0);
    return close_after(file, write_all(file, data, size) && ftruncate(file, (off_t)size) == 0 &&
                                 fsync(file) == 0);
}

/* The file is cut to size only at the end, so the old bytes still have room to be put back. */
static bool overwrite(const Output *output)
{
    g_autoptr(GBytes) old = file_read(output->path, G_MAXSSIZE, NULL);
    if (fill(output->path, output->data, output->size)) {
        return true;
    }
    int number = errno;
    if (old) {
        fill(output->path, g_bytes_get_data(old, NULL), g_bytes_get_size(old));
    }
    errno = number;
    return false;
}

static bool write_stream(const Output *output, const Destination *destination)
{
    (void)fflush(stdout);
    int file = destination->descriptor >= 0 ? dup(destination->descriptor)
                                            : g_open(output->path, O_WRONLY, 0);
    return close_after(file, write_all(file, output->data, output->size));
}

static bool has_same_bytes(const Output *output, const Destination *destination)
{
    if (!destination->exists || destination->method == OUTPUT_STREAM ||
        (size_t)destination->status.st_size != output->size) {
        return false;
    }
    g_autoptr(GBytes) old = file_read(output->path, output->size, NULL);
    g_autoptr(GBytes) fresh = g_bytes_new_static(output->data, output->size);
    return old && g_bytes_equal(old, fresh);
}

/* The name starts with a dot, so that an <include> of the folder passes it over. */
static bool write_temporary(const Output *output, Staged *staged)
{
    g_autofree char *folder = g_path_get_dirname(staged->destination.path);
    g_autofree char *temporary = g_build_filename(folder, ".mien-XXXXXX", NULL);
    int file = g_mkstemp_full(temporary, O_WRONLY, 0666);
    if (file >= 0) {
        staged->temporary = g_steal_pointer(&temporary);
        destination_hand_down(&staged->destination, file);
    }
    return close_after(file, write_all(file, output->data, output->size) && fsync(file) == 0);
}

/* A file to be overwritten gets a temporary one too if it can, to prove that there is room. */
static bool stage(const Output *output, Staged *staged)
{
    const Destination *destination = &staged->destination;
    if (staged->is_unchanged || destination->method == OUTPUT_STREAM ||
        (destination->method == OUTPUT_OVERWRITE && !folder_is_writable(destination))) {
        return true;
    }
    return write_temporary(output, staged);
}

static void drop_temporary(Staged *staged)
{
    if (staged->temporary) {
        g_unlink(staged->temporary);
    }
    g_clear_pointer(&staged->temporary, g_free);
}

static bool publish(const Output *output, Staged *staged)
{
    const Destination *destination = &staged->destination;
    if (staged->is_unchanged) {
        return !output->touch || g_utime(output->path, NULL) == 0;
    }
    if (destination->method == OUTPUT_OVERWRITE) {
        drop_temporary(staged);
        return overwrite(output);
    }
    if (g_rename(staged->temporary, destination->path) != 0) {
        return false;
    }
    g_clear_pointer(&staged->temporary, g_free);
    destination_sync_folder(destination);
    /* Its date must not be older than that of an output which was overwritten just now. */
    return !output->touch || g_utime(output->path, NULL) == 0;
}

bool write_outputs(const Output *outputs, size_t count, GError **error)
{
    g_autofree Staged *staged = g_new0(Staged, count);
    bool fine = true;
    for (size_t i = 0; fine && i < count; i++) {
        staged[i].destination = destination_of(outputs[i].path);
        staged[i].is_unchanged = has_same_bytes(&outputs[i], &staged[i].destination);
        fine = staged[i].is_unchanged || check(&outputs[i], &staged[i].destination, error);
    }
    for (size_t i = 0; fine && i < count; i++) {
        fine = stage(&outputs[i], &staged[i]) || output_failed(outputs[i].path, error);
    }
    /* Streams cannot be tried beforehand, so they go before any file is changed. */
    for (size_t i = 0; fine && i < count; i++) {
        fine = staged[i].destination.method != OUTPUT_STREAM ||
               write_stream(&outputs[i], &staged[i].destination) ||
               output_failed(outputs[i].path, error);
    }
    for (size_t i = 0; fine && i < count; i++) {
        fine = staged[i].destination.method == OUTPUT_STREAM || publish(&outputs[i], &staged[i]) ||
               output_failed(outputs[i].path, error);
    }
    for (size_t i = 0; i < count; i++) {
        drop_temporary(&staged[i]);
        g_free(staged[i].destination.path);
    }
    return fine;
}
