/* The tables of operations and of sections are consistent, and keep the numbers that blobs hold. */
#include "runtime/src/format/view.h"
#include "tests/support/content.h"

#define PURE(number, name, op_class, arity, operand, yield, slopes, ...) {#name, number, slopes},
#define SOURCE(number, name, ...) {#name, number, ""},

static const struct {
    const char *name;
    uint32_t opcode;
    const char *slopes;
} operations[] = {MIEN_OPERATIONS(PURE, SOURCE)};

TEST(opcodes_keep_the_numbers_of_release_1)
{
    g_auto(GStrv) names = g_strsplit(
        "CONSTANT LOAD CURVE NEGATE ABS NOT ADD SUBTRACT MULTIPLY DIVIDE MIN MAX LESS LESS_EQUAL "
        "GREATER GREATER_EQUAL EQUAL NOT_EQUAL CLAMP SELECT FLOOR MODULO SUM GREATEST NOW RANDOM "
        "INPUT SAME IS IS_SORT TIED DISTANCE SEES USERS BUSY DOING ELAPSED EVENT_IS AMOUNT "
        "CONFIDENCE AGE POLICY",
        " ", -1);
    for (uint32_t opcode = 0; names[opcode]; opcode++) {
        ck_assert_str_eq(operations[mien_operation_of(opcode) - mien_operations].name,
                         names[opcode]);
    }
}

TEST(opcodes_have_no_gaps_and_no_other_number_is_one)
{
    for (uint32_t number = 0; number <= UINT16_MAX; number++) {
        expect_that(mien_is_opcode(number) == (number < MIEN_OPERATION_COUNT), "%u", number);
    }
}

TEST(an_operation_has_a_slope_for_each_input)
{
    for (size_t i = 0; i < G_N_ELEMENTS(operations); i++) {
        const char *slopes = operations[i].slopes;
        uint32_t arity = mien_arity(operations[i].opcode);
        expect_that(arity <= 3 && strlen(slopes) == arity && strspn(slopes, "+-?*") == arity, "%s",
                    operations[i].name);
    }
}

#define SECTION(number, tag, name, type, ...) {#name, number, sizeof(type), _Alignof(type)},

static const struct {
    const char *name;
    uint32_t tag;
    uint32_t size;
    uint32_t alignment;
} sections[] = {MIEN_SECTIONS(SECTION)};

TEST(sections_are_in_order_of_tag_and_their_layouts_suit_their_records)
{
    for (uint32_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        mien_tag tag = (mien_tag)(MIEN_FIRST_TAG + i);
        bool is_wide = mien_layout_of(tag) == MIEN_LAYOUT_WIDE || mien_is_labelled(tag);
        expect_that(sections[i].tag == tag && mien_record_size(tag) == sections[i].size &&
                        sections[i].alignment <= (is_wide ? 8 : 4),
                    "%s", sections[i].name);
    }
}

TEST(only_the_public_kinds_can_be_listed)
{
    const mien_blob *blob = compile_body("");
    for (uint32_t tag = 0; tag < 2 * MIEN_TAG_END; tag++) {
        bool is_kind = (tag >= MIEN_KIND_TRAIT && tag <= MIEN_KIND_ROLE) ||
                       tag == MIEN_KIND_STATUS || tag == MIEN_KIND_VALUE || tag == MIEN_KIND_LINE;
        uint32_t count;
        mien_status status = mien_blob_list(blob, tag, NULL, 0, &count);
        expect_that(status == (is_kind ? MIEN_OK : MIEN_BAD_ARGUMENT), "%u", tag);
    }
}
