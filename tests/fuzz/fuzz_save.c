/* Any bytes as a save, with their size and checksum repaired. They are restored into the blob that
 * the seeds were saved with and into a patched one, and the world is then played and saved again.
 */
#include "tests/fuzz/fuzz.h"

#include "playtest/sim/catalog.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/format/save_records.h"

static const mien_blob *blob_from(const char *path)
{
    /* Not compile_file: a fuzzer's build reads no file that way. */
    char *text = NULL;
    size_t size = 0;
    require(g_file_get_contents(path, &text, &size, NULL));
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
    static Compilation *kept[2];
    static int count;
    kept[count] = compile_bytes(path, bytes, &(CompileOptions){0});
    require(kept[count]->blob);
    return kept[count++]->blob;
}

static GBytes *save_of(mien_world *world)
{
    uint64_t size = 0;
    require(mien_save(world, MIEN_WORLD, NULL, 0, &size) == MIEN_OK);
    void *bytes = g_malloc(size);
    require(mien_save(world, MIEN_WORLD, bytes, size, &size) == MIEN_OK);
    return g_bytes_new_take(bytes, size);
}

/* The save is one that the runtime wrote. Gives how many there are. */
static uint32_t list_saved_entities(GBytes *save, mien_entity *entities)
{
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(save, &size);
    uint32_t count = 0;
    for (size_t at = sizeof(mien_save_header); at < size;) {
        const mien_saved_frame *frame = (const void *)(bytes + at);
        if (frame->tag == MIEN_SAVED_ENTITY) {
            entities[count++] = ((const mien_saved_entity *)(frame + 1))->handle;
        }
        at += sizeof *frame + frame->length + (0 - frame->length) % MIEN_ALIGNMENT;
    }
    return count;
}

static void restore_into(const mien_blob *blob, const void *bytes, size_t size)
{
    g_auto(OwnedWorld) owned = {0};
    mien_world_def def = {sizeof def, MOST_ENTITIES, .notices = MIEN_POST_ALL};
    require(owned_world_init(&owned, blob, &def) == MIEN_OK);
    mien_entity entities[MOST_ENTITIES];
    require(mien_spawn(owned.world, mien_id_of("bench"), entities) == MIEN_OK);
    g_autoptr(GBytes) before = save_of(owned.world);

    mien_difference differences[4];
    mien_restore_report report = {sizeof report, G_N_ELEMENTS(differences),
                                  .differences = differences};
    bool is_restored = mien_restore(owned.world, bytes, size, &report) == MIEN_OK ||
                       mien_restore_entity(owned.world, bytes, size, entities, &report) == MIEN_OK;
    g_autoptr(GBytes) after = save_of(owned.world);
    if (!is_restored) {
        require(g_bytes_equal(before, after));
        return;
    }
    for (uint32_t i = 0; i < MIN(report.count, report.capacity); i++) {
        require(strlen(differences[i].text) < size);
    }
    require(mien_restore(owned.world, g_bytes_get_data(after, NULL), g_bytes_get_size(after),
                         NULL) == MIEN_OK);
    exercise_world(blob, owned.world, entities, list_saved_entities(after, entities));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const mien_blob *blobs[2];
    if (!blobs[0]) {
        blobs[0] = blob_from(FIXTURES "/1/harbour.mien");
        blobs[1] = blob_from(FIXTURES "/patched.xml");
    }
    size -= size % MIEN_ALIGNMENT;
    if (size < sizeof(mien_save_header)) {
        return 0;
    }
    g_autofree mien_save_header *header = g_memdup2(data, size);
    header->size = size;
    header->checksum =
        mien_checksum((const uint8_t *)header + MIEN_CHECKED_FROM, size - MIEN_CHECKED_FROM);
    restore_into(blobs[0], header, size);
    restore_into(blobs[1], header, size);
    return 0;
}
