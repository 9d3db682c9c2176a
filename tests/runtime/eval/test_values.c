/* Stored values: their precision, offsets, and sets made together. */
#include "tests/support/content.h"

#include <float.h>
#include <math.h>

static const char *const model =
    "<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/>"
    "<trait id='gold' min='0' max='1e9'/><trait id='fading' half-life='1h'/>"
    "<trait id='mix'><link to='a' weight='0.7'/><link to='b' weight='-0.3'/><link to='c'/></trait>"
    "<trait id='top' combine='strongest'><link to='mix' weight='3'/></trait>"
    "<trait id='drunk' min='0'/><trait id='bold' offset='0.5 * drunk'/>"
    "<trait id='daring'><link to='bold'/></trait>"
    "<trait id='exact' formula='mix at least 0.8 and not mix above 0.8'/></model>";

static const char *const settable[] = {"m.a", "m.mix", "m.top", "m.fading"};

TEST_EACH(every_four_decimal_value_reads_back_exactly, G_N_ELEMENTS(settable))
{
    Actor actor = actor_from(compile_body(model), NULL);
    for (int i = 0; i <= 20000; i++) {
        /* In strides, so that each set starts from somewhere else. */
        float value = (float)((i * 7919 % 20001 - 10000) / 10000.0);
        set_value(actor, settable[_i], value);
        expect_near(value_of(actor, settable[_i]), value, 0, settable[_i]);
    }
}

TEST(four_decimals_survive_the_blob)
{
    GString *xml = scratch_string(model);
    for (int i = -10000; i <= 10000; i += 7) {
        g_string_append_printf(
            xml,
            "<character id='a%d'><set trait='m.a' value='%de-4'/></character>"
            "<character id='mix%d'><set trait='m.mix' value='%de-4'/></character>",
            i, i, i, i);
    }
    const mien_blob *blob = compile_body(xml->str);
    Actor actor = {blob, world_with(blob, NULL), 0};
    for (int i = -10000; i <= 10000; i += 7) {
        for (int linked = 0; linked < 2; linked++) {
            const char *id = format("%s%d", linked ? "mix" : "a", i);
            mien_spawn(actor.world, mien_id_of(id), &actor.entity);
            expect_near(value_of(actor, settable[linked]), (float)(i / 10000.0), 0, id);
            mien_despawn(actor.world, actor.entity);
        }
    }
}

TEST(eight_tenths_compare_as_point_eight)
{
    Actor actor = actor_from(compile_body(model), NULL);
    for (int i = 0; i < 8; i++) {
        ck_assert_float_eq(value_of(actor, "m.exact"), 0);
        add_value(actor, "m.mix", 0.1);
    }
    ck_assert_float_eq(value_of(actor, "m.exact"), 1);
}

TEST_EACH(adds_too_small_for_a_float_accumulate, G_N_ELEMENTS(settable))
{
    Actor actor = actor_from(compile_body(model), NULL);
    set_value(actor, settable[_i], 0.8);
    for (int i = 0; i < 20000; i++) {
        add_value(actor, settable[_i], 1e-8);
    }
    assert_near(value_of(actor, settable[_i]), 0.8002, 2e-7);
}

TEST(a_large_game_value_takes_small_adds)
{
    Actor actor = actor_from(compile_body(model), NULL);
    set_value(actor, "m.gold", 1e8);
    for (int i = 0; i < 1000; i++) {
        add_value(actor, "m.gold", 1);
    }
    add_value(actor, "m.gold", -1e8);
    ck_assert_float_eq(value_of(actor, "m.gold"), 1000);
}

TEST_EACH(the_largest_values_give_the_ends_of_the_range, G_N_ELEMENTS(settable))
{
    Actor actor = actor_from(compile_body(model), NULL);
    set_value(actor, settable[_i], FLT_MAX);
    ck_assert_float_eq(value_of(actor, settable[_i]), 1);
    add_value(actor, settable[_i], -FLT_MAX);
    ck_assert_float_eq(value_of(actor, settable[_i]), -1);
}

TEST(an_offset_is_read_within_range_and_leaves_no_mark)
{
    Actor actor = actor_from(compile_body(model), NULL);
    set_value(actor, "m.drunk", 0.6);
    set_value(actor, "m.bold", 0.5);
    ck_assert_float_eq(value_of(actor, "m.bold"), 0.8f);
    ck_assert_float_eq(value_of(actor, "m.daring"), 0.8f);
    add_value(actor, "m.daring", 0.4);
    ck_assert_float_eq(value_of(actor, "m.bold"), 1);
    set_value(actor, "m.drunk", 0);
    ck_assert_float_eq(value_of(actor, "m.bold"), 0.9f);
}

TEST(sets_that_cannot_all_hold_get_a_compromise_and_say_how_far_it_is)
{
    Actor actor = actor_from(compile_body("<model id='m'><trait id='a'/><trait id='b'/>"
                                          "<trait id='x'><link to='a'/><link to='b'/></trait>"
                                          "<trait id='y'><link to='x'/></trait></model>"),
                             NULL);
    set_value(actor, "m.a", 0.4);
    mien_id ids[] = {mien_id_of("m.x"), mien_id_of("m.y")};
    float miss = 0;
    assert_ok(mien_set_together(actor.world, actor.entity, ids, (float[]){0.9f, -0.3f}, 2, &miss));
    assert_near(miss, 0.6, 1e-4);
    assert_near(value_of(actor, "m.a"), 0.5, 1e-4);
    assert_near(value_of(actor, "m.b"), 0.1, 1e-4);
}
