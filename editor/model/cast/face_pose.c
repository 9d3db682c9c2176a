/* Works out a pose, with a stand-in for a project that does not include library:face. */
#include "editor/model/cast/face_pose.h"

#include "compiler/source/text.h"
#include "editor/model/cast/solo.h"

#include <math.h>

static const char *const unit_ids[FACE_UNIT_COUNT] = {
    "face.au1",  "face.au2",  "face.au4",  "face.au5",  "face.au6",  "face.au7", "face.au9",
    "face.au12", "face.au15", "face.au17", "face.au20", "face.au23", "face.au26"};

/* A blank character in library:face. One library serves the whole process. */
static struct {
    Solo *solo;
    GPtrArray *emotions; /* the traits to copy to it, leaves first */
} stand_in;

G_LOCK_DEFINE_STATIC(stand_in);

static void make_stand_in(const char *library)
{
    g_autofree char *path = g_build_filename(library, "face.xml", NULL);
    Compilation *compilation = compile_file(path, &(CompileOptions){.library = library}, NULL);
    g_autoptr(Snapshot) snapshot = compilation ? snapshot_new(compilation, 0) : NULL;
    bool is_sound = snapshot && snapshot->blob;
    stand_in.solo = solo_new(is_sound ? snapshot : NULL);
    stand_in.emotions = g_ptr_array_new();
    for (guint i = 0; is_sound && i < snapshot->project->numbered->len; i++) {
        Trait *trait = snapshot->project->numbered->pdata[i];
        if (trait->form != MIEN_FORMULA && same_id(model_aspect(trait->model), "emotion")) {
            g_ptr_array_add(stand_in.emotions, trait);
        }
    }
}

static FacePose read_units(TraitReader read, const void *someone)
{
    FacePose pose;
    for (FaceUnit unit = 0; unit < FACE_UNIT_COUNT; unit++) {
        double value = read(someone, unit_ids[unit]);
        pose.units[unit] = value > 0 ? (float)fmin(value, 1) : 0;
    }
    return pose;
}

FacePose face_pose(const char *library, TraitReader read, const void *someone)
{
    bool has_units = false;
    for (FaceUnit unit = 0; !has_units && unit < FACE_UNIT_COUNT; unit++) {
        has_units = !isnan(read(someone, unit_ids[unit]));
    }
    if (has_units || !library) {
        return read_units(read, someone);
    }
    G_LOCK(stand_in);
    if (!stand_in.solo) {
        make_stand_in(library);
    }
    bool has_emotions = false;
    FOR_EACH (const Trait, emotion, stand_in.emotions) {
        double value = read(someone, emotion->named.id);
        if (!isnan(value)) {
            has_emotions = has_emotions || solo_spawn(stand_in.solo, NULL);
            solo_set(stand_in.solo, emotion->named.id, value);
        }
    }
    FacePose pose = has_emotions ? read_units(solo_value, stand_in.solo) : (FacePose){{0}};
    G_UNLOCK(stand_in);
    return pose;
}

static double read_draft(const void *draft, const char *trait)
{
    return draft ? draft_value(draft, trait) : NAN;
}

FacePose face_pose_of_draft(const char *library, const Draft *draft)
{
    return face_pose(library, read_draft, draft);
}
