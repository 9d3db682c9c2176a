/* The world's `live` switch: it records to a file, and takes new content as soon as there is any.
 */
#include "entity.h"

#include <stdlib.h>
#include <string.h>

enum { MILLISECONDS_BETWEEN_LOOKS = 500, SPARE_BYTES = 8 << 20 };
/* FileAccess.ModeFlags and ResourceLoader.CacheMode */
enum { WRITE = 2, READ_WRITE = 3, CACHE_MODE_IGNORE = 0 };

/* A name for a world's files, of those that this run of the game has used. */
typedef struct Name {
    mien_id id;
    bool is_taken;
} Name;

static Name names[256];

typedef struct Live {
    Name *name;
    Value file;
    void *buffer;
    char *sent_path; /* where Mien's editor may write a blob */
    mien_id sent_hash;
    char *imported_path; /* where Godot's editor writes the resource, or "" */
    mien_id imported_hash;
    int64_t next_look;
    bool has_warned;
} Live;

/* Worlds that run at once need a file each. The next scene's goes on in the same one, so that an
 * editor which follows it need not be told. Gives null if there are too many. */
static const char *take_name(World *world, bool *is_new)
{
    const char *own = as_text(CALL(convert(CALL(of_instance(world), "get_name"), GODOT_TYPE_STRING),
                                   "validate_filename"));
    own = *own ? own : world->instance.class->name;
    const char *text = own;
    unsigned copy = 1;
    for (Name *name = names; name < names + sizeof names / sizeof *names; name++) {
        if (name->id == mien_id_of(text) && name->is_taken) {
            text = format("%s-%u", own, ++copy);
        } else if (name->id == mien_id_of(text) || !name->id) {
            *is_new = !name->id;
            *name = (Name){mien_id_of(text), true};
            world->live->name = name;
            return text;
        }
    }
    return NULL;
}

static void print_line(const char *text)
{
    Value expression = instantiate("Expression");
    Value inputs = of_type(GODOT_TYPE_ARRAY);
    CALL(inputs, "append", of_string("text"));
    CALL(expression, "parse", of_string("print(text)"), inputs);
    CALL(inputs, "set", of_int(0), of_string(text));
    CALL(expression, "execute", inputs);
}

static mien_id hash_of(const char *path)
{
    return mien_id_of(as_text(CALL_STATIC("FileAccess", "get_md5", of_string(path))));
}

static void open_files(World *world)
{
    Live *live = world->live = allocate(sizeof *live);
    bool is_new = true;
    const char *name = take_name(world, &is_new);
    const char *stem =
        format("%s/%s", as_text(CALL(singleton("OS"), "get_user_data_dir")), name ? name : "");
    const char *path = format("%s.mrec", stem);
    live->sent_path = copy_text(format("%s.mien", stem));
    if (name) {
        keep(&live->file, CALL_STATIC("FileAccess", "open", of_string(path),
                                      of_int(is_new ? WRITE : READ_WRITE)));
    }
    if (!as_object(live->file)) {
        fail(world, "The recording cannot be written to %s.", path);
        return;
    }
    CALL(live->file, "seek_end");
    /* The file is there to be chosen in Mien's editor. What an earlier run was sent is dropped. */
    Value sent = CALL_STATIC("FileAccess", "open", of_string(live->sent_path), of_int(WRITE));
    CALL(sent, "store_buffer", project_in(world->project)->bytes);
    CALL(sent, "close");
    live->sent_hash = hash_of(live->sent_path);
    print_line(format("Mien is recording to %s, and takes edits from %s.", path, live->sent_path));
}

static void find_import(World *world)
{
    Value settings = instantiate("ConfigFile");
    const char *source = as_text(CALL(world->project, "get_path"));
    CALL(settings, "load", of_string(format("%s.import", source)));
    const char *path =
        as_text(CALL(settings, "get_value", of_string("remap"), of_string("path"), of_string("")));
    Live *live = world->live;
    if (!live->imported_path || strcmp(live->imported_path, path) != 0) {
        free(live->imported_path);
        live->imported_path = copy_text(path);
        live->imported_hash = hash_of(path);
    }
}

void live_start(World *world)
{
    if (!world->is_live || !as_bool(CALL(singleton("OS"), "is_debug_build"))) {
        live_stop(world);
        return;
    }
    if (!world->live) {
        open_files(world);
    }
    find_import(world);
    uint64_t size = 0;
    mien_save(world->runtime.world, MIEN_WORLD, NULL, 0, &size);
    size = 4 * (size + world->runtime.blob.size) + SPARE_BYTES;
    size = size < INT32_MAX ? size : INT32_MAX;
    free(world->live->buffer);
    world->live->buffer = allocate((size_t)size);
    succeeded(mien_start_recording(world->runtime.world, world->live->buffer, (uint32_t)size,
                                   MIEN_RECORD_ALL),
              world, "live");
}

void live_flush(World *world)
{
    Live *live = world->live;
    uint32_t size = 0;
    if (!live || !world->runtime.world) {
        return;
    }
    bool is_whole = mien_drain_recording(world->runtime.world, &size) == MIEN_OK;
    if (size && as_object(live->file)) {
        void *bytes = NULL;
        Value array = of_bytes(size, &bytes);
        memcpy(bytes, live->buffer, size);
        is_whole = as_bool(CALL(live->file, "store_buffer", array)) && is_whole;
        CALL(live->file, "flush");
    }
    if (!is_whole && !live->has_warned) {
        live->has_warned = true;
        warn(world, "The recording has a gap: too much happened in one step, or the disk is full.");
    }
}

void live_stop(World *world)
{
    Live *live = world->live;
    if (live) {
        mien_stop_recording(world->runtime.world);
        if (live->name) {
            live->name->is_taken = false;
        }
        keep(&live->file, NIL);
        free(live->buffer);
        free(live->sent_path);
        free(live->imported_path);
        free(live);
        world->live = NULL;
    }
}

static bool has_changed(const char *path, mien_id *hash)
{
    mien_id before = *hash;
    if (as_bool(CALL_STATIC("FileAccess", "file_exists", of_string(path)))) {
        *hash = hash_of(path);
    }
    return *hash != before;
}

/* The resource itself is changed, so that a world which is made later has the new content too. */
void live_reload(World *world)
{
    Live *live = world->live;
    int64_t now = live ? as_int(CALL(singleton("Time"), "get_ticks_msec")) : 0;
    if (!live || now < live->next_look) {
        return;
    }
    live->next_look = now + MILLISECONDS_BETWEEN_LOOKS;
    Value blob = NIL;
    Value errors = of_string("");
    if (has_changed(live->sent_path, &live->sent_hash)) {
        blob = CALL_STATIC("FileAccess", "get_file_as_bytes", of_string(live->sent_path));
    } else if (has_changed(live->imported_path, &live->imported_hash)) {
        Value fresh = CALL(singleton("ResourceLoader"), "load", of_string(live->imported_path),
                           of_string(""), of_int(CACHE_MODE_IGNORE));
        blob = get_field(fresh, "blob");
        errors = get_field(fresh, "errors");
    }
    if (type_of(blob) == GODOT_TYPE_PACKED_BYTE_ARRAY) {
        Value project = of_instance(project_in(world->project));
        set_field(project, "blob", blob);
        set_field(project, "errors", errors);
    }
}
