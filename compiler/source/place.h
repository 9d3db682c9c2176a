/* A source file's text, and places in it. */
#ifndef COMPILER_SOURCE_PLACE_H
#define COMPILER_SOURCE_PLACE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Source {
    char *path;         /* as the user would type it */
    char *library_name; /* such as "library:ffm"; null unless it is in the library */
    char *text; /* UTF-8 with no BOM, whatever the file's encoding; line ends are the file's own */
    uint32_t length;
    char *encoding;        /* of the file, as iconv names it */
    char *stated_encoding; /* what a CSV file is said to be in, if it has no BOM; or null */
    bool has_bom;
    bool is_csv;
    bool decoded;        /* false if `text` was cut short by an encoding error */
    uint32_t order;      /* diagnostics are sorted by this */
    GArray *checkpoints; /* of Position; a cache that place_position fills */
} Source;

typedef struct Place {
    Source *source;
    uint32_t offset; /* into `text` */
} Place;

/* Both count from 1. A column counts characters, not bytes. */
typedef struct Position {
    uint32_t line;
    uint32_t column;
} Position;

/* Makes a source that has no text yet. */
Source *source_new(const char *path);
void source_free(Source *source);

Position place_position(Place place);

/* Gives the line around a place, shortened if it is long and safe to print. `*indent` receives the
 * number of its characters that come before the place. */
char *place_excerpt(Place place, uint32_t *indent);

/* Gives the file's name in the library if it has one, and otherwise its path. */
const char *source_label(const Source *source);

/* Gives "label:line", for a message that points at a second place. */
char *place_cite(Place place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

#endif
