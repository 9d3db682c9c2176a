/* A file's text, and places in it. */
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
    char *encoding; /* of the file, as iconv names it */
    bool has_bom;
    bool is_csv;
    bool decoded;        /* false if `text` stops at a fault in the encoding */
    uint32_t order;      /* diagnostics are sorted by this */
    GArray *checkpoints; /* made when a position is first asked for */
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

/* A source with no text yet. */
Source *source_new(const char *path);
void source_free(Source *source);

Position place_position(Place place);

/* The line around a place, cut short if long and safe to print. `*indent` receives how many
 * characters of it come before the place. */
char *place_excerpt(Place place, uint32_t *indent);

/* What to call a file that is only cited: its name in the library, or else its path. */
const char *source_label(const Source *source);

/* That and the line, for a message that points at a second place. */
char *place_cite(Place place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

#endif
