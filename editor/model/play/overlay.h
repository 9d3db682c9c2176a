/* What the map shows of a moment besides where everyone is: faces, speech, recent changes and open
 * doors. */
#ifndef EDITOR_MODEL_PLAY_OVERLAY_H
#define EDITOR_MODEL_PLAY_OVERLAY_H

#include "editor/model/cast/face_pose.h"
#include "playtest/trace/read/world_snapshot.h"

/* In a larger cast the bodies are too small for faces, and only the watched one has notes. */
enum { MOST_FACES = 60 };

/* Something that was said, or a change such as "+0.3 Anger". */
typedef struct OverlayNote {
    int64_t entity;
    const char *text;
    bool is_speech;
    int direction; /* of a change: 1, -1, or 0 if it has none */
    double age;    /* from 0 when it happens to 1 when it stops being shown */
} OverlayNote;

typedef struct Overlay {
    GArray *poses;      /* of FacePose, one for each state of the world snapshot; or empty */
    GArray *notes;      /* those of an entity are together */
    GArray *open_doors; /* pairs of Points */
    Pool *pool;
    const char *statuses; /* those that the watched entity and its ties hold, in a line; or null */
} Overlay;

typedef struct OverlaySource {
    Database *trace;
    const TraceMetadata *metadata;
    const WorldSnapshot *world;
    Play *play; /* null for a trace from a file */
    bool is_live;
    const char *library;
    mien_time time;
    int64_t watched;
    double speed; /* notes last longer in a faster play, so that they can still be read */
} OverlaySource;

Overlay *overlay_new(const OverlaySource *source);
void overlay_free(Overlay *overlay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Overlay, overlay_free)

#endif
