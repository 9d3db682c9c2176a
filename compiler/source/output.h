/* Writes every file that the command and the editor make, so that none of the user's is lost. */
#ifndef COMPILER_SOURCE_OUTPUT_H
#define COMPILER_SOURCE_OUTPUT_H

#include "compiler/source/file_kind.h"

#include <sys/stat.h>

typedef struct Output {
    const char *path;
    FileKind kind;
    bool force; /* replace a file of any kind */
    bool touch; /* if the file has these bytes already, give it a new date even so */
    const void *data;
    size_t size;
} Output;

/* Writes all the outputs, or on failure leaves the old files as they were. An output replaces only
 * an empty file or one of its own kind; any other fails with G_FILE_ERROR_EXIST. A file that has
 * the same bytes is left alone. Owners, permissions and links are kept, and devices and pipes are
 * written through. The error's message names the file and the cause. */
bool write_outputs(const Output *outputs, size_t count, GError **error);

/* Finds out before long work whether an output would be refused. Its data is not used. */
bool output_check(const Output *output, GError **error);

/* Whether two paths lead to one file, which need not exist yet. */
bool same_file(const char *a, const char *b);

/* ---- For a writer that fills its file bit by bit --------------------------------------------- */

typedef enum OutputMethod {
    OUTPUT_REPLACE,   /* a new file takes the name */
    OUTPUT_OVERWRITE, /* the file stays, since a new one would lose its owner or its other names */
    OUTPUT_STREAM     /* a device, a pipe, or an open descriptor such as /dev/stdout */
} OutputMethod;

typedef struct Destination {
    char *path; /* absolute, with every link followed; the caller frees it */
    OutputMethod method;
    int descriptor; /* the one that the path names, or -1 */
    bool exists;
    struct stat status;
} Destination;

Destination destination_of(const char *path);

/* Gives a new file the owner and permissions of the one that it replaces. */
void destination_hand_down(const Destination *destination, int file);

/* Makes the destination's name last through a power cut. */
void destination_sync_folder(const Destination *destination);

/* Sets the error from errno, and gives false. */
bool output_failed(const char *path, GError **error);

#endif
