/* The pose of a face, as the action units of library:face. Which emotion moves which unit is that
 * model's business. */
#ifndef EDITOR_MODEL_CAST_FACE_POSE_H
#define EDITOR_MODEL_CAST_FACE_POSE_H

#include "editor/model/draft.h"

typedef enum FaceUnit {
    FACE_INNER_BROW_RAISER,
    FACE_OUTER_BROW_RAISER,
    FACE_BROW_LOWERER,
    FACE_UPPER_LID_RAISER,
    FACE_CHEEK_RAISER,
    FACE_LID_TIGHTENER,
    FACE_NOSE_WRINKLER,
    FACE_LIP_CORNER_PULLER,
    FACE_LIP_CORNER_DEPRESSOR,
    FACE_CHIN_RAISER,
    FACE_LIP_STRETCHER,
    FACE_LIP_TIGHTENER,
    FACE_JAW_DROP,
    FACE_UNIT_COUNT
} FaceUnit;

/* Each is from 0 to 1. All zero is a face at rest. */
typedef struct FacePose {
    float units[FACE_UNIT_COUNT];
} FacePose;

/* Returns the value of someone's trait, or NAN if they have none with this id. */
typedef double (*TraitReader)(const void *someone, const char *trait);

/* Reads the units if the project has them. Otherwise it hands the emotions to library:face, which
 * is compiled on first use. `library` may be null. Any thread may call it. */
FacePose face_pose(const char *library, TraitReader read, const void *someone);

/* The same for a draft, which may be null. */
FacePose face_pose_of_draft(const char *library, const Draft *draft);

#endif
