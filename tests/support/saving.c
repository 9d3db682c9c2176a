#include "tests/support/saving.h"

#include "runtime/src/format/maths.h"
#include "runtime/src/format/save_records.h"

Save save_of(mien_world *world, mien_entity entity)
{
    uint64_t size = 0;
    assert_ok(mien_save(world, entity, NULL, 0, &size));
    Save save = {scratch_keep(g_malloc(size), g_free), size};
    assert_ok(mien_save(world, entity, save.bytes, save.size, &size));
    ck_assert_uint_eq(size, save.size);
    return save;
}

Save save_from(const char *path)
{
    Save save;
    save.bytes = read_file(path, &save.size);
    return save;
}

void assert_same_save(Save a, Save b)
{
    ck_assert_uint_eq(a.size, b.size);
    for (size_t i = MIEN_CHECKED_FROM; i < a.size; i++) {
        expect_that(a.bytes[i] == b.bytes[i], "the saves differ at byte %zu of %zu", i, a.size);
    }
}

void repair_checksum(Save save)
{
    mien_save_header header;
    memcpy(&header, save.bytes, sizeof header);
    header.size = save.size;
    memcpy(save.bytes, &header, sizeof header);
    header.checksum = mien_checksum((const uint8_t *)save.bytes + MIEN_CHECKED_FROM,
                                    save.size - MIEN_CHECKED_FROM);
    memcpy(save.bytes, &header, sizeof header);
}

Scene scene_restored(const mien_blob *blob, Save save, mien_restore_report *report)
{
    mien_save_info info = {.size = sizeof info};
    mien_world_def def = {.size = sizeof def};
    assert_ok(mien_save_describe(save.bytes, save.size, &info, &def));
    Scene scene = scene_from(blob, def);
    assert_ok(mien_restore(scene.world, save.bytes, save.size, report));
    return scene;
}

mien_restore_report new_report(void)
{
    const uint32_t room = 32;
    return (mien_restore_report){sizeof(mien_restore_report), room,
                                 .differences = scratch_keep(g_new(mien_difference, room), g_free)};
}

const char *differences_in(const mien_restore_report *report)
{
    static const char *const changes[] = {
        [MIEN_ADDED] = "added", [MIEN_DROPPED] = "dropped", [MIEN_RENAMED] = "renamed"};
    GString *text = scratch_string("");
    for (uint32_t i = 0; i < report->count; i++) {
        const mien_difference *difference = &report->differences[i];
        ck_assert_uint_eq(difference->id, mien_id_of(difference->text));
        g_string_append_printf(text, "%s%s %s", i ? "; " : "", changes[difference->change],
                               difference->text);
    }
    return text->str;
}

mien_entity entity_named(Scene scene, const char *name)
{
    mien_entity entity = 0;
    assert_ok(mien_entity_of(scene.world, mien_id_of(name), &entity));
    return entity;
}
