/* Locks a trace's file against other writers, and keeps the old trace under a hidden name. */
#include "playtest/trace/file.h"

#include "compiler/source/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

struct TraceFile {
    char *path;
    bool force;
    Destination destination;
    char *aside; /* where the old trace waits */
    int lock;    /* a descriptor of the file at the destination, or -1 */
};

/* SQLite keeps part of an unfinished database in these files beside it. */
static const char *const companions[] = {"-wal", "-shm", "-journal"};

/* With a null `to`, it only removes them. */
static void move_companions(const char *from, const char *to)
{
    for (size_t i = 0; i < G_N_ELEMENTS(companions); i++) {
        g_autofree char *old = g_strconcat(from, companions[i], NULL);
        g_autofree char *fresh = to ? g_strconcat(to, companions[i], NULL) : NULL;
        g_unlink(to ? fresh : old);
        if (to) {
            (void)g_rename(old, fresh);
        }
    }
}

static bool move_database(const char *from, const char *to)
{
    if (g_rename(from, to) != 0) {
        return false;
    }
    move_companions(from, to);
    return true;
}

/* flock does not disturb the locks that SQLite takes, and ends with the process. Fails with
 * EWOULDBLOCK or EEXIST if another writer came first. */
static bool lock(TraceFile *file, int flags)
{
    int old = file->lock;
    file->lock = g_open(file->destination.path, O_RDWR | O_CLOEXEC | flags, 0666);
    bool locked = file->lock >= 0 && flock(file->lock, LOCK_EX | LOCK_NB) == 0;
    int number = locked ? EWOULDBLOCK : errno;
    if (old >= 0) {
        close(old);
    }
    struct stat held;
    struct stat named;
    locked = locked && fstat(file->lock, &held) == 0 && stat(file->destination.path, &named) == 0 &&
             held.st_ino == named.st_ino;
    errno = number;
    return locked;
}

static bool take_place(TraceFile *file)
{
    const Destination *destination = &file->destination;
    if (destination->method == OUTPUT_STREAM) {
        return true;
    }
    if (destination->exists && !lock(file, 0)) {
        return false;
    }
    if (destination->method == OUTPUT_OVERWRITE) {
        return true;
    }
    if ((destination->exists && !move_database(destination->path, file->aside)) ||
        !lock(file, O_CREAT | O_EXCL)) {
        int number = errno;
        if (destination->exists && number != EEXIST && number != EWOULDBLOCK) {
            move_database(file->aside, destination->path);
        }
        errno = number;
        return false;
    }
    destination_hand_down(destination, file->lock);
    return true;
}

static void trace_file_free(TraceFile *file)
{
    if (file->lock >= 0) {
        close(file->lock);
    }
    g_free(file->path);
    g_free(file->destination.path);
    g_free(file->aside);
    g_free(file);
}

TraceFile *trace_file_claim(const char *path, bool force, GError **error)
{
    if (!output_check(&(Output){path, FILE_TRACE, .force = force}, error)) {
        return NULL;
    }
    TraceFile *file = g_new0(TraceFile, 1);
    *file = (TraceFile){g_strdup(path), force, destination_of(path), .lock = -1};
    g_autofree char *folder = g_path_get_dirname(file->destination.path);
    g_autofree char *name = g_path_get_basename(file->destination.path);
    file->aside = g_strdup_printf("%s/.%s.mien-old", folder, name);
    if (take_place(file)) {
        return file;
    }
    if (errno == EWOULDBLOCK || errno == EEXIST) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                    "cannot write '%s': another run is writing it", path);
    } else {
        output_failed(path, error);
    }
    trace_file_free(file);
    return NULL;
}

const char *trace_file_path(const TraceFile *file)
{
    return file->destination.method == OUTPUT_REPLACE ? file->destination.path : NULL;
}

bool trace_file_fill(const TraceFile *file, const void *data, size_t size, GError **error)
{
    if (!write_outputs(&(Output){file->path, FILE_TRACE, .data = data, size, .force = file->force},
                       1, error)) {
        return false;
    }
    if (file->destination.method == OUTPUT_OVERWRITE) {
        move_companions(file->destination.path, NULL);
    }
    return true;
}

void trace_file_release(TraceFile *file, bool keep)
{
    const char *path = trace_file_path(file);
    if (path && keep) {
        /* The old trace goes only once the new one would survive a power cut. */
        if (file->destination.exists) {
            (void)fsync(file->lock);
            destination_sync_folder(&file->destination);
        }
        g_unlink(file->aside);
        move_companions(file->aside, NULL);
    } else if (path && file->destination.exists) {
        move_database(file->aside, path);
    } else if (path) {
        g_unlink(path);
        move_companions(path, NULL);
    }
    trace_file_free(file);
}
