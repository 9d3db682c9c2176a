/* Writes each output to a temporary file, and then renames them all into place. */
#include "compiler/source/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Staged {
    char *destination;
    char *temporary; /* null for a device or a pipe, which is written to directly */
} Staged;

static bool fail(GError **error, const char *path)
{
    int number = errno;
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(number), "cannot write '%s': %s",
                path, g_strerror(number));
    return false;
}

/* Always closes the file. On failure, errno is that of the first call that failed. */
static bool write_and_close(int file, const Output *output, bool sync)
{
    if (file < 0) {
        return false;
    }
    bool written = true;
    for (size_t done = 0; written && done < output->size;) {
        ssize_t count = write(file, (const char *)output->data + done, output->size - done);
        written = count >= 0 || errno == EINTR;
        done += (size_t)MAX(count, 0);
    }
    written = written && (!sync || fsync(file) == 0);
    int number = errno;
    bool closed = close(file) == 0;
    errno = written ? errno : number;
    return written && closed;
}

static bool stage(const Output *output, Staged *staged)
{
    GStatBuf status;
    bool exists = g_stat(output->path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (exists && g_access(output->path, W_OK) != 0) {
        return false;
    }
    if (exists && !S_ISREG(status.st_mode)) {
        return true;
    }
    char *resolved = realpath(output->path, NULL);
    staged->destination = g_strdup(resolved ? resolved : output->path);
    free(resolved);
    g_autofree char *temporary = g_strconcat(staged->destination, ".XXXXXX", NULL);
    int file = g_mkstemp_full(temporary, O_WRONLY, 0666);
    if (file >= 0) {
        staged->temporary = g_steal_pointer(&temporary);
    }
    if (file >= 0 && exists) {
        (void)fchmod(file, status.st_mode & 07777);
    }
    return write_and_close(file, output, true);
}

static bool publish(const Output *output, Staged *staged)
{
    if (!staged->temporary) {
        return write_and_close(g_open(output->path, O_WRONLY, 0), output, false);
    }
    if (g_rename(staged->temporary, staged->destination) != 0) {
        return false;
    }
    g_clear_pointer(&staged->temporary, g_free);
    return true;
}

bool write_outputs(const Output *outputs, size_t count, GError **error)
{
    g_autofree Staged *staged = g_new0(Staged, count);
    bool fine = true;
    for (size_t i = 0; fine && i < count; i++) {
        fine = stage(&outputs[i], &staged[i]) || fail(error, outputs[i].path);
    }
    for (size_t i = 0; fine && i < count; i++) {
        fine = publish(&outputs[i], &staged[i]) || fail(error, outputs[i].path);
    }
    for (size_t i = 0; i < count; i++) {
        if (staged[i].temporary) {
            g_unlink(staged[i].temporary);
        }
        g_free(staged[i].temporary);
        g_free(staged[i].destination);
    }
    return fine;
}

bool same_file(const char *a, const char *b)
{
    GStatBuf a_status;
    GStatBuf b_status;
    if (g_stat(a, &a_status) == 0 && g_stat(b, &b_status) == 0) {
        return S_ISREG(a_status.st_mode) && a_status.st_dev == b_status.st_dev &&
               a_status.st_ino == b_status.st_ino;
    }
    g_autofree char *a_full = g_canonicalize_filename(a, NULL);
    g_autofree char *b_full = g_canonicalize_filename(b, NULL);
    return strcmp(a_full, b_full) == 0;
}
