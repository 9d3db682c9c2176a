/* What values are made of, and descriptions of whole minds. */
#include "tests/support/minds.h"

#include <math.h>

static const char *const FARM =
    "<model id='me' aspect='nature'><trait id='grit' name='Grit' low='Soft' high='Tough'/>"
    "<trait id='wit' name='Wit' low='Dull' high='Sharp'/>"
    "<trait id='craft' name='Craft'><link to='grit' weight='3'/><link to='wit'/></trait>"
    "<trait id='best' combine='strongest'><link to='grit'/><link to='wit'/></trait></model>"
    "<model id='feel' aspect='emotion'><trait id='joy' min='0' max='100' start='50' half-life='10' "
    "rest='50' offset='2 - 4 * me.wit'><influence from='sky.sun' weight='8' "
    "name='Sunshine'/></trait>"
    "<trait id='worth' min='-9' max='9' formula='clamp(me.grit * me.wit - (me.craft - 3), 0, 2)'/>"
    "</model><model id='sky' scope='world'><trait id='sun' start='0.5'/>"
    "<trait id='heat' formula='2 * sun + 1'/></model>"
    "<model id='bond' scope='tie'><trait id='liking' name='Liking' start='0.5 * me.grit' "
    "low='Hates' high='Loves'/></model><role id='son' name='Son'/>"
    "<status id='stung' name='Stung by a bee' lasts='60' stacks='2' fades='true'>"
    "<modify trait='feel.joy' by='-40'/></status>"
    "<status id='robbed' name='Robbed me' scope='tie' lasts='2d'>"
    "<modify trait='bond.liking' by='-0.5'/></status>"
    "<character id='ida'><set trait='me.grit' value='0.5'/><set trait='me.wit' value='-0.25'/>"
    "</character><event id='rob' name='Robbery' memory='1d'/>"
    "<rule on='rob' as='target'><apply status='robbed' to='tie(self, actor)'/></rule>"
    "<action id='chase' name='Chase' target='character' weight='0' duration='99'/>";

/* As in "1 feel.joy 50; 4 Stung by a bee -40", with each part's kind first. */
static const char *parts_of(Scene scene, mien_entity entity, const char *other, const char *trait)
{
    mien_part parts[16];
    uint32_t count = 0;
    assert_ok(
        mien_parts(scene.world, entity, mien_id_of(other), mien_id_of(trait), parts, 16, &count));
    GString *all = scratch_string("");
    for (uint32_t i = 0; i < count; i++) {
        g_string_append_printf(all, "%s%u %s %g", i ? "; " : "", parts[i].kind, parts[i].name,
                               (double)parts[i].amount);
    }
    return all->str;
}

static void sting(Scene scene, mien_entity entity)
{
    mien_status_def def = {sizeof def, entity, .status = mien_id_of("stung")};
    assert_ok(mien_apply_status(scene.world, &def));
}

TEST(a_leaf_lists_what_is_stored_and_all_that_is_added)
{
    Scene scene = scene_of(FARM);
    mien_entity ida = enter_unplaced(scene, "ida");
    sting(scene, ida);
    run_for(scene, 20);
    set_trait(scene, ida, "feel.joy", 10);
    run_for(scene, 10);
    sting(scene, ida);
    ck_assert_str_eq(parts_of(scene, ida, NULL, "feel.joy"),
                     "1 feel.joy 30; 2 Base 2; 2 Wit 1; 3 Sunshine 4; 4 Stung by a bee -20; "
                     "4 Stung by a bee -40; 6 feel.joy 23");
    ck_assert_float_eq(trait_of(scene, ida, "feel.joy"), 0);
}

TEST(other_traits_list_their_terms)
{
    Scene scene = scene_of(FARM);
    mien_entity ida = enter_unplaced(scene, "ida");
    ck_assert_str_eq(parts_of(scene, ida, NULL, "me.craft"), "5 Grit 0.375; 5 Wit -0.0625");
    ck_assert_str_eq(parts_of(scene, ida, NULL, "me.best"), "5 Grit 0.5");
    ck_assert_str_eq(parts_of(scene, ida, NULL, "feel.worth"),
                     "5 me.grit * me.wit -0.125; 5 Craft -0.3125; 5 Base 3; 6 feel.worth -0.5625");
    ck_assert_str_eq(parts_of(scene, MIEN_WORLD, NULL, "sky.heat"), "5 sky.sun 1; 5 Base 1");
}

TEST(a_tie_says_who_caused_what_and_for_how_long)
{
    Scene scene = scene_of(FARM);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    ck_assert_str_eq(parts_of(scene, ida, "jon", "bond.liking"), "1 Liking 0.25");
    happen(scene, "rob", jon, ida);
    mien_time since = first_notice(scene, MIEN_APPLIED).time;
    mien_key thief = mien_id_of("jon");
    mien_id liking = mien_id_of("bond.liking");
    mien_part parts[2];
    uint32_t count = 0;
    assert_status(mien_parts(scene.world, ida, thief, liking, parts, 1, &count), TOO_SMALL);
    assert_ok(mien_parts(scene.world, ida, thief, liking, parts, count, &count));
    ck_assert(parts[1].id == mien_id_of("robbed") && parts[1].by == thief);
    ck_assert_int_eq(parts[1].left, since + MIEN_SECOND * 2 * 86400 - time_in(scene));
    assert_status(mien_parts(scene.world, ida, 0, liking, NULL, 0, &count), WRONG_SCOPE);
    assert_status(mien_parts(scene.world, 0, thief, liking, NULL, 0, &count), NO_ENTITY);
    assert_status(mien_parts(scene.world, ida, 0, 1, NULL, 0, &count), NOT_FOUND);
}

TEST(the_parts_of_every_trait_of_the_library_add_up_with_nothing_left_over)
{
    Scene scene =
        scene_from(blob_of(try_file(EXAMPLES_FOLDER "/village/village.xml")), (mien_world_def){0});
    g_autoptr(GArray) people = catalog_list(scene.blob, MIEN_KIND_CHARACTER);
    g_autoptr(GArray) traits = catalog_list(scene.blob, MIEN_KIND_TRAIT);
    catalog_drop(people, MIEN_IS_THING);
    mien_entity one = enter_unplaced(scene, catalog_at(people, people->len - 1)->text);
    mien_entity other = enter_unplaced(scene, "stranger");
    for (guint i = 0; i < traits->len; i++) {
        const mien_info *trait = catalog_at(traits, i);
        bool is_of_ties = trait->flags & MIEN_IS_OF_TIES;
        float value =
            is_of_ties ? tie_of(scene, one, other, trait->text) : trait_of(scene, one, trait->text);
        g_autoptr(GArray) parts =
            catalog_parts(scene.world, one, is_of_ties ? mien_id_of("stranger") : 0, trait->id);
        double sum = 0;
        for (guint at = 0; at < parts->len; at++) {
            const mien_part *part = &g_array_index(parts, mien_part, at);
            ck_assert_msg(part->kind != MIEN_PART_LIMIT || trait->flags & MIEN_IS_FORMULA ||
                              value == trait->min || value == trait->max,
                          "%s has %g left over", trait->text, (double)part->amount);
            sum += part->amount;
        }
        ck_assert_double_eq_tol(sum, value, 1e-4 * (1 + fabs(sum)));
    }
}

TEST(a_mind_is_described_by_what_is_most_marked_in_it)
{
    Scene scene = scene_of(FARM);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    mien_entity kit = enter_unplaced(scene, "kit");
    set_trait(scene, ida, "me.wit", -0.75);
    set_tie(scene, ida, enter_unplaced(scene, "lew"), "bond.liking", 0.125);
    assert_ok(mien_role_set(scene.world, ida, kit, mien_id_of("son"), 1));
    happen(scene, "rob", jon, ida);
    force(scene, ida, "chase", jon);
    sting(scene, ida);
    mien_highlight lines[16];
    uint32_t count = 0;
    assert_ok(mien_describe_mind(scene.world, ida, 2, lines, 16, &count));
    GString *all = scratch_string("");
    for (uint32_t i = 0; i < count; i++) {
        g_string_append_printf(all, "%u %s/%s/%s %.2f; ", lines[i].kind, lines[i].aspect,
                               lines[i].name, lines[i].label, (double)lines[i].strength);
    }
    ck_assert_str_eq(all->str, "1 emotion/feel.joy/ 0.62; 1 emotion/feel.worth/ 0.22; "
                               "1 nature/Wit/Dull 0.75; 1 nature/Grit/Tough 0.50; "
                               "2 /Liking/Son 1.25; 2 /Liking/Hates 0.25; 3 /Robbery/ 1.00; "
                               "4 /Chase/ 1.00; ");
    mien_key thief = mien_id_of("jon");
    ck_assert(lines[5].target == thief && lines[6].actor == thief && lines[7].target == thief);
    assert_status(mien_describe_mind(scene.world, ida, 2, lines, 3, &count), TOO_SMALL);
    assert_status(mien_describe_mind(scene.world, ida, 0, NULL, 0, &count), BAD_ARGUMENT);
}
