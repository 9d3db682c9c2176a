/* Damaged blobs are refused, and no blob that opens can lead the runtime astray. Each is held in a
 * heap block of exactly its size, so that ASan sees any read outside it. */
#include "runtime/src/format/maths.h"
#include "runtime/src/format/view.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/content.h"

#include <math.h>

typedef struct Copy {
    uint8_t *bytes;
    size_t size;
} Copy;

static Copy good_blob(void)
{
    Compilation *compilation = try_file(EVERYTHING);
    Copy copy = {NULL, g_bytes_get_size(compilation->bytes)};
    copy.bytes = scratch_keep(g_memdup2(blob_of(compilation), copy.size), g_free);
    return copy;
}

static mien_header *header_of(Copy copy)
{
    return (mien_header *)(void *)copy.bytes;
}

static mien_section *sections_of(Copy copy)
{
    return (mien_section *)(header_of(copy) + 1);
}

static mien_status reseal_and_open(Copy copy, const mien_blob **blob)
{
    header_of(copy)->checksum =
        mien_checksum(copy.bytes + MIEN_CHECKED_FROM, copy.size - MIEN_CHECKED_FROM);
    return mien_blob_open(copy.bytes, copy.size, blob, NULL);
}

static mien_status refusal_of(const uint8_t *bytes, size_t size)
{
    g_autofree uint8_t *exact = size ? g_memdup2(bytes, size) : g_malloc(1);
    const mien_blob *blob = NULL;
    const char *reason = NULL;
    mien_status status = mien_blob_open(exact, size, &blob, &reason);
    expect_that(status != MIEN_OK && !blob && reason && strstr(reason, "blob"), "%zu bytes: %s",
                size, reason);
    return status;
}

TEST(every_truncation_is_refused_for_its_size)
{
    Copy good = good_blob();
    for (size_t size = 0; size < good.size; size++) {
        expect_that(refusal_of(good.bytes, size) == MIEN_BLOB_SIZE, "at %zu", size);
    }
}

static mien_status status_for_damage_at(size_t at)
{
    if (at < offsetof(mien_header, checksum)) {
        return MIEN_NOT_A_BLOB;
    }
    if (at / 4 == offsetof(mien_header, version) / 4) {
        return MIEN_BLOB_VERSION;
    }
    return at / 4 == offsetof(mien_header, size) / 4 ? MIEN_BLOB_SIZE : MIEN_BLOB_CHECKSUM;
}

TEST(every_altered_bit_is_refused_with_the_right_reason)
{
    Copy good = good_blob();
    for (size_t bit = 0; bit < 8 * good.size; bit++) {
        good.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        expect_that(refusal_of(good.bytes, good.size) == status_for_damage_at(bit / 8), "bit %zu",
                    bit);
        good.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

TEST(a_padded_or_misaligned_blob_is_refused)
{
    Copy good = good_blob();
    g_autofree uint8_t *room = g_malloc0(good.size + 8);
    ck_assert_int_eq(refusal_of(memcpy(room, good.bytes, good.size), good.size + 8),
                     MIEN_BLOB_SIZE);
    const mien_blob *blob = NULL;
    memcpy(room + 4, good.bytes, good.size);
    ck_assert_int_eq(mien_blob_open(room + 4, good.size, &blob, NULL), MIEN_MISALIGNED);
}

/* ---- Naming the flaw ------------------------------------------------------------------------ */

static const char *diagnosis_of(Copy copy)
{
    char text[256];
    const mien_blob *blob = NULL;
    mien_status status = reseal_and_open(copy, &blob);
    expect_that(mien_blob_diagnose(copy.bytes, copy.size, text, sizeof text) == status, "%s", text);
    return format("%s", text);
}

/* The good blob has every section but the disused one, so each tag's place in the directory is
 * known. */
static mien_section *section_of(Copy copy, mien_tag tag)
{
    return &sections_of(copy)[tag - MIEN_FIRST_TAG - (tag > MIEN_DISUSED)];
}

static uint8_t *record_of(Copy copy, mien_tag tag, uint32_t index)
{
    const mien_section *section = section_of(copy, tag);
    ck_assert_uint_lt(index, section->count);
    return copy.bytes + section->offset + (size_t)index * section->stride;
}

#define FIELD(type, member) offsetof(type, member), sizeof(((type *)0)->member)

enum { NOT_A_NUMBER = 0x7fc00000, THOUSAND = 0x447a0000 }; /* the bits of floats */

static const struct {
    mien_tag tag;
    uint32_t index;
    size_t offset;
    size_t size;
    uint32_t value;
    const char *text;
} flaws[] = {
    {MIEN_ACTIONS, 3, FIELD(mien_action, reach), NOT_A_NUMBER, "actions[3].reach is out of range"},
    {MIEN_GOALS, 0, FIELD(mien_behaviour, among), 9, "goals[0].among is out of range"},
    {MIEN_TRAITS, 2, FIELD(mien_label, name), 999999, "traits[2].label is out of range"},
    {MIEN_CODE, 12, FIELD(mien_instruction, opcode), MIEN_OPERATION_COUNT,
     "code[12].opcode is out of range"},
    {MIEN_EFFECTS, 1, FIELD(mien_effect, verb), MIEN_VERB_END, "effects[1].verb is out of range"},
    {MIEN_EFFECTS, 1, FIELD(mien_effect, what), 999999, "effects[1].what is out of range"},
    {MIEN_SUMMARY, 0, FIELD(mien_summary, nesting), 99, "summary[0].nesting is out of range"},
    {MIEN_WEIGHTS, 90, 0, sizeof(float), NOT_A_NUMBER, "weights[90].value is out of range"},
    /* Each of these fields is sound on its own. */
    {MIEN_TRAITS, 1, FIELD(mien_trait, min), THOUSAND, "traits[1].min is above its max"},
    {MIEN_CODE, 0, FIELD(mien_instruction, opcode), MIEN_OP_ADD,
     "programs[0].code pops an empty stack"},
    {MIEN_RULES, 0, FIELD(mien_rule, condition), MIEN_NONE, "rules[0].condition is missing"},
    {MIEN_SUMMARY, 0, FIELD(mien_summary, leaf_count), 0,
     "summary.leaf_count differs from its extents"},
};

TEST_EACH(a_refusal_names_the_record_and_the_field, G_N_ELEMENTS(flaws))
{
    Copy copy = good_blob();
    memcpy(record_of(copy, flaws[_i].tag, flaws[_i].index) + flaws[_i].offset, &flaws[_i].value,
           flaws[_i].size);
    ck_assert_str_eq(diagnosis_of(copy), format("the blob's %s", flaws[_i].text));

    const mien_blob *blob = NULL;
    const char *reason = NULL;
    g_autoptr(GRegex) index = g_regex_new("\\[\\d+\\]", 0, 0, NULL);
    g_autofree char *unnumbered = g_regex_replace(index, diagnosis_of(copy), -1, 0, "", 0, NULL);
    ck_assert_int_eq(mien_blob_open(copy.bytes, copy.size, &blob, &reason), MIEN_BLOB_MALFORMED);
    ck_assert_str_eq(reason, unnumbered);

    write_bytes("bad.mien", copy.bytes, copy.size);
    only_problem(try_file("bad.mien"), "bad-blob", flaws[_i].text);
}

TEST(a_refusal_names_an_entry_of_the_directory)
{
    Copy copy = good_blob();
    section_of(copy, MIEN_WORDS)->stride += 4;
    ck_assert_str_eq(diagnosis_of(copy), "the blob's sections[12].stride is out of range");
    section_of(copy, MIEN_CHOICES)->count = UINT32_MAX;
    ck_assert_str_eq(diagnosis_of(copy), "the blob's sections[2].count is out of range");
}

TEST(a_diagnosis_is_cut_short_to_fit_its_buffer)
{
    Copy copy = good_blob();
    ck_assert_str_eq(diagnosis_of(copy), "no error");
    section_of(copy, MIEN_WORDS)->stride += 4;
    const char *whole = diagnosis_of(copy);
    for (uint32_t capacity = 1; capacity <= strlen(whole) + 1; capacity++) {
        g_autofree char *text = g_malloc(capacity);
        ck_assert_int_eq(mien_blob_diagnose(copy.bytes, copy.size, text, capacity),
                         MIEN_BLOB_MALFORMED);
        ck_assert_str_eq(text, format("%.*s", (int)capacity - 1, whole));
    }
    char text[128];
    ck_assert_int_eq(mien_blob_diagnose(copy.bytes, copy.size, NULL, 128), MIEN_BAD_ARGUMENT);
    ck_assert_int_eq(mien_blob_diagnose(copy.bytes, copy.size, text, 0), MIEN_BAD_ARGUMENT);
    ck_assert_int_eq(mien_blob_diagnose(NULL, 8, text, sizeof text), MIEN_BAD_ARGUMENT);
    ck_assert_int_eq(mien_blob_diagnose(copy.bytes, 8, text, sizeof text), MIEN_BLOB_SIZE);
    ck_assert_str_eq(text, mien_status_text(MIEN_BLOB_SIZE));
}

/* ---- Using all of a blob -------------------------------------------------------------------- */

enum { CROWD = 9, MOST_IDS = 32 };

typedef struct Use {
    const mien_blob *blob;
    mien_world *world;
    mien_entity entities[CROWD];
    uint64_t digest; /* of every result */
} Use;

static void note(Use *use, float value)
{
    expect_that(isfinite(value), "a result is not finite");
    use->digest = mien_mix(use->digest, mien_float_bits(value));
}

static uint32_t list_ids(Use *use, mien_kind kind, mien_id *ids)
{
    uint32_t count = 0;
    mien_blob_list(use->blob, kind, ids, MOST_IDS, &count);
    for (uint32_t i = 0; i < MIN(count, MOST_IDS); i++) {
        mien_info info = {.size = sizeof info};
        if (mien_blob_describe(use->blob, kind, ids[i], &info) == MIEN_OK) {
            note(use, (float)(strlen(info.text) + strlen(info.name) + strlen(info.aspect) +
                              strlen(info.low) + strlen(info.high)));
        }
    }
    return MIN(count, MOST_IDS);
}

static void use_cast(Use *use)
{
    mien_id characters[MOST_IDS] = {0};
    mien_id populations[MOST_IDS] = {0};
    list_ids(use, MIEN_KIND_CHARACTER, characters);
    list_ids(use, MIEN_KIND_POPULATION, populations);
    for (uint32_t i = 0; i < CROWD; i++) {
        mien_spawn_def def = {sizeof def, i, i < 4 ? characters[i] : 0,
                              .population = i < 4 ? 0 : populations[0]};
        if (mien_spawn_with(use->world, &def, &use->entities[i]) != MIEN_OK) {
            mien_spawn(use->world, 0, &use->entities[i]);
        }
        mien_place(use->world, use->entities[i], &(mien_body){.position = {0.3f * (float)i}});
    }
}

static void use_traits(Use *use)
{
    mien_id ids[MOST_IDS];
    float targets[MOST_IDS];
    uint32_t count = list_ids(use, MIEN_KIND_TRAIT, ids);
    for (uint32_t i = 0; i < count; i++) {
        float values[CROWD] = {0};
        targets[i] = 0.3f;
        mien_set(use->world, use->entities[i % CROWD], ids[i], 0.7f);
        mien_add(use->world, use->entities[0], ids[i], -0.2f);
        mien_set_together(use->world, use->entities[1], ids + i / 2, targets, i - i / 2, NULL);
        mien_get_batch(use->world, use->entities, CROWD, ids[i], values);
        for (int lane = 0; lane < CROWD; lane++) {
            note(use, values[lane]);
        }
    }
    note(use, (float)mien_set(use->world, use->entities[0], mien_id_of("old.a"), 0));
}

static void use_choices(Use *use)
{
    mien_id ids[MOST_IDS];
    list_ids(use, MIEN_KIND_OPTION, ids);
    uint32_t choices = list_ids(use, MIEN_KIND_CHOICE, ids);
    for (uint32_t i = 0; i < choices; i++) {
        mien_decision decisions[CROWD] = {{0}};
        mien_id options[MOST_IDS];
        mien_reason reasons[MOST_IDS];
        float scores[CROWD * MOST_IDS];
        uint32_t count = 0;
        mien_blob_options(use->blob, ids[i], options, MOST_IDS, &count);
        mien_batch batch = {sizeof batch,
                            CROWD,
                            ids[i],
                            use->entities,
                            NULL,
                            decisions,
                            scores,
                            G_N_ELEMENTS(scores),
                            .target = use->entities[2]};
        mien_choose_batch(use->world, &batch);
        note(use, decisions[CROWD - 1].score);
        mien_explain(use->world, use->entities[0], ids[i], use->entities[1], decisions, reasons,
                     MOST_IDS, &count);
        for (uint32_t line = 0; line < MIN(count, MOST_IDS); line++) {
            note(use, reasons[line].output + (float)strlen(reasons[line].text));
        }
    }
}

static void use_minds(Use *use, mien_time until)
{
    mien_notice notice;
    uint32_t count = 0;
    mien_step_to(use->world, until);
    while (mien_poll(use->world, &notice, 1, &count) == MIEN_OK && count > 0) {
        use->digest = mien_mix(use->digest, notice.what + notice.kind + notice.target);
        note(use, notice.value);
    }
}

static uint64_t use_everything(const mien_blob *blob)
{
    mien_world_def def = {sizeof def, .capacity = CROWD, .notices = MIEN_POST_ALL};
    g_auto(OwnedWorld) owned = {0};
    expect_that(owned_world_init(&owned, blob, &def) == MIEN_OK, "no world");
    Use use = {blob, .world = owned.world};
    use_cast(&use);
    use_choices(&use);
    use_minds(&use, MIEN_SECOND / 3);
    use_traits(&use);
    mien_skip_to(use.world, 2 * MIEN_SECOND);
    use_minds(&use, 5 * MIEN_SECOND);
    use_choices(&use);
    return use.digest;
}

/* ---- Mutations ------------------------------------------------------------------------------ */

static void mutate(Copy copy, GRand *random)
{
    static const uint32_t extremes[] = {0xffffffff, 0x80000000, 0x7fffffff, 0x7fc00000, 0x7f800000,
                                        0x7f7fffff, 0xff7fffff, 0x3f800000, 0xbf800000, 0x58635fa9,
                                        0x0da24260, 0xffff,     0x10000};
    uint32_t *words = (uint32_t *)(void *)copy.bytes;
    int count = (int)(copy.size / sizeof *words);
    int at = g_rand_int_range(random, offsetof(mien_header, section_count) / 4, count);
    switch (g_rand_int_range(random, 0, 6)) {
    case 0:
        words[at] ^= 1u << g_rand_int_range(random, 0, 32);
        break;
    case 1:
        words[at] += g_rand_boolean(random) ? 1 : UINT32_MAX;
        break;
    case 2:
        words[at] = (uint32_t)g_rand_int_range(random, 0, 20);
        break;
    case 3:
        words[at] = extremes[g_rand_int_range(random, 0, G_N_ELEMENTS(extremes))];
        break;
    case 4:
        words[at] = words[g_rand_int_range(random, 0, count)];
        break;
    default:
        at = 4 * at + g_rand_int_range(random, 0, 4);
        copy.bytes[at] = (uint8_t)g_rand_int_range(random, 0, 4);
    }
}

/* MIEN_TEST_MUTATIONS asks for a longer campaign. */
TEST_EACH(a_blob_with_a_repaired_checksum_is_refused_or_safe_to_use, 4)
{
    const char *asked = g_getenv("MIEN_TEST_MUTATIONS");
    guint64 rounds = asked ? g_ascii_strtoull(asked, NULL, 10) : 3000;
    GRand *random = scratch_random(_i);
    Copy good = good_blob();
    guint64 opened = 0;
    for (guint64 round = 0; round < rounds; round++) {
        g_autofree uint8_t *bytes = g_memdup2(good.bytes, good.size);
        Copy copy = {bytes, good.size};
        for (int change = 0; change <= _i; change++) {
            mutate(copy, random);
        }
        const mien_blob *blob = NULL;
        if (reseal_and_open(copy, &blob) == MIEN_OK) {
            use_everything(blob);
            exercise_blob(blob);
            opened++;
        } else {
            const char *text = diagnosis_of(copy);
            expect_that(strstr(text, "blob") && strlen(text) < 128, "%s", text);
        }
    }
    ck_assert_uint_gt(opened, rounds / 100);
    ck_assert_uint_lt(opened, rounds);
}

/* ---- Later versions ------------------------------------------------------------------------- */

/* The same blob as a later compiler might write it: longer records, and one more section. */
static Copy from_the_future(Copy old, uint16_t new_section_flags)
{
    const size_t room = 4 * old.size;
    uint32_t count = header_of(old)->section_count;
    Copy copy = {scratch_keep(memset(g_malloc(room), 0xee, room), g_free),
                 sizeof(mien_header) + (count + 1) * sizeof(mien_section)};
    for (uint32_t i = 0; i < count; i++) {
        const mien_section *from = &sections_of(old)[i];
        mien_section *to = &sections_of(copy)[i];
        *to = *from;
        to->offset = (uint32_t)copy.size;
        to->stride += from->stride >= 4 && from->tag != MIEN_WEIGHTS ? 8 : 0;
        for (size_t record = 0; record < from->count; record++) {
            memcpy(copy.bytes + to->offset + record * to->stride,
                   old.bytes + from->offset + record * from->stride, from->stride);
        }
        copy.size += ((size_t)to->count * to->stride + 7) / 8 * 8;
    }
    sections_of(copy)[count] = (mien_section){999, new_section_flags, (uint32_t)copy.size, 2, 12};
    copy.size += 24;
    *header_of(copy) = *header_of(old);
    header_of(copy)->section_count++;
    header_of(copy)->size = (uint32_t)copy.size;
    return copy;
}

TEST(longer_records_and_an_optional_section_change_no_result)
{
    Copy good = good_blob();
    ck_assert_uint_eq(header_of(good)->section_count, MIEN_TAG_END - 2);
    const mien_blob *later = NULL;
    assert_ok(reseal_and_open(from_the_future(good, 0), &later));
    ck_assert_uint_eq(use_everything(later), use_everything((const mien_blob *)good.bytes));
}

TEST(an_unknown_required_section_asks_for_a_later_runtime)
{
    const mien_blob *blob = NULL;
    ck_assert_int_eq(reseal_and_open(from_the_future(good_blob(), MIEN_SECTION_REQUIRED), &blob),
                     MIEN_BLOB_VERSION);
}

/* ---- Hashes --------------------------------------------------------------------------------- */

/* The expected values are libxxhash's, for the bytes 0, 1, 2 and so on. */
TEST(the_checksum_is_xxh64)
{
    static const uint64_t vectors[][2] = {
        {0, 0xef46db3751d8e999},  {8, 0x884a173614b81b8d},  {24, 0xdd14a0292632be9b},
        {32, 0xcbf59c5116ff32b4}, {56, 0x0cd869f80ff2b918}, {256, 0x1facbe8406cd904b},
    };
    uint8_t bytes[256];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)i;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        ck_assert_uint_eq(mien_checksum(bytes, vectors[i][0]), vectors[i][1]);
    }
}

TEST(an_id_is_the_fnv_1a_of_its_name_with_only_ascii_case_folded)
{
    ck_assert_uint_eq(mien_id_of(""), 0xcbf29ce484222325);
    ck_assert_uint_eq(mien_id_of("a"), 0xaf63dc4c8601ec8c);
    ck_assert_uint_eq(mien_id_of("FooBar"), 0x85944171f73967e8);
    ck_assert_uint_ne(mien_id_of("\u00c9"), mien_id_of("\u00e9"));
    ck_assert_uint_eq(mien_id_of(NULL), 0);
}
