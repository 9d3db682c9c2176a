/* Tests mien show. */
#include "tests/support/content.h"
#include "tests/support/program.h"

static void write_game(void)
{
    write_file(
        "game.xml",
        wrapped(format("%s<model id='feel'><trait id='anger' min='0' half-life='20'/>"
                       "<trait id='grudge' min='0' rest='anger' half-life='1h'/>"
                       "<trait id='third' formula='1 / 3'/>"
                       "<choice id='face'><option id='calm' weight='0.5'/>"
                       "<option id='cross'><consider input='anger'/></option></choice></model>"
                       "<choice id='greet' target='character'><option id='nod'/>"
                       "<option id='flee'><require that='target.feel.anger above 0'/></option>"
                       "</choice><archetype id='host'/>"
                       "<character id='charlie' name='Charlie \"C\" \\ &#9;'>"
                       "<set trait='facets.outgoing' value='0.8'/>"
                       "<set trait='facets.independent' value='0.9'/></character>"
                       "<character id='zo\u00eb'/>"
                       "<population id='crowd'><uniform trait='facets.open'/></population>",
                       TWO_MODELS)));
}

static guint count_shown(const char *output)
{
    return json_array_get_length(json_object_get_array_member(parse_json(output), "characters"));
}

static const char *shown_choice(JsonObject *character, const char *choice)
{
    JsonObject *choices = json_object_get_object_member(character, "choices");
    return json_object_get_string_member_with_default(choices, choice, "(absent)");
}

TEST(json_has_each_character_with_every_trait_and_untargeted_choice)
{
    write_game();
    const char *output = shell_ok("mien show game.xml --json");
    ck_assert_uint_eq(count_shown(output), 2);
    JsonObject *charlie = shown_character(output, 0);
    ck_assert_str_eq(json_object_get_string_member(charlie, "id"), "charlie");
    ck_assert_str_eq(json_object_get_string_member(charlie, "name"), "Charlie \"C\" \\ \t");
    ck_assert_uint_eq(json_object_get_size(json_object_get_object_member(charlie, "traits")), 8);
    ck_assert_double_eq(shown_trait(charlie, "big5.extraversion"), 0.83);
    assert_near(shown_trait(charlie, "feel.third"), 1 / 3.0, 5e-6);
    ck_assert_str_eq(shown_choice(charlie, "feel.face"), "calm");
    ck_assert_str_eq(shown_choice(charlie, "greet"), "(absent)");
}

TEST(a_blob_shows_the_same_as_its_source_in_any_locale)
{
    write_game();
    const char *options[] = {"--json", "", "--population crowd --seed 3"};
    shell_ok("mien compile game.xml -o game.mien");
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        ck_assert_str_eq(shell_ok("mien show game.xml %s", options[i]),
                         shell_ok("LOCPATH='%s/tests' LC_ALL=de_DE.UTF-8 mien show game.mien %s",
                                  BUILD_ROOT, options[i]));
    }
}

static const struct {
    const char *options;
    const char *trait;
    double value;
} changes[] = {
    {"--set big5.extraversion=0.5", "facets.outgoing", 0.401724},
    {"--set=BIG5.Extraversion=50%", "facets.independent", 0.729310},
    {"--set feel.anger=0.5 --add feel.anger=0.25", "feel.anger", 0.75},
    {"--add feel.anger=0.25 --set feel.anger=0.5", "feel.anger", 0.5},
    {"--add feel.anger=5 --add feel.anger=\u22120,25", "feel.anger", 0.75},
    {"--after 20 --set feel.anger=0.8", "feel.anger", 0.4},
    {"--set feel.anger=0.8 --after 1min", "feel.anger", 0.1},
    {"--set feel.anger=0.8 --after 0.1", "feel.anger", 0.797232},
    {"--set feel.grudge=0.8 --after 2h", "feel.grudge", 0.2},
    {"--set feel.grudge=0.8 --after 31536000", "feel.grudge", 0},
    {"--set zo\u00eb:feel.anger=1", "feel.anger", 0},
};

TEST_EACH(changes_apply_in_the_order_given_and_then_time_passes, G_N_ELEMENTS(changes))
{
    write_game();
    const char *output =
        shell_ok("mien show game.xml --json --character Charlie %s", changes[_i].options);
    ck_assert_uint_eq(count_shown(output), 1);
    assert_near(shown_trait(shown_character(output, 0), changes[_i].trait), changes[_i].value,
                2e-6);
}

TEST(utf8_arguments_work_in_the_c_locale)
{
    write_game();
    const char *output = shell_ok("mv game.xml \u00e9t\u00e9.xml && LANG=C LC_ALL=C mien show "
                                  "\u00e9t\u00e9.xml --json --character zo\u00eb "
                                  "--set zo\u00eb:facets.open=\u22120.5");
    JsonObject *zoe = shown_character(output, 0);
    ck_assert_str_eq(json_object_get_string_member(zoe, "name"), "zo\u00eb");
    ck_assert_double_eq(shown_trait(zoe, "facets.open"), -0.5);
}

TEST(a_target_can_be_named_and_an_answer_explained)
{
    write_game();
    const char *command = "mien show game.xml --character host --target charlie --why greet";
    assert_contains(shell_ok("%s", command), "target.feel.anger above 0: NOT MET");
    const char *output = shell_ok("%s --set charlie:feel.anger=1 --json", command);
    ck_assert_str_eq(shown_choice(shown_character(output, 0), "greet"), "flee");
}

TEST(a_trait_is_explained_by_its_parts)
{
    write_file("game.xml",
               wrapped("<model id='me'><trait id='food' min='0' start='1'/>"
                       "<trait id='cheer' min='0' max='100' start='50'/></model>"
                       "<model id='bond' scope='tie'><trait id='liking' start='0.25'/></model>"
                       "<status id='faint' name='Faint with hunger' while='me.food below 0.5'>"
                       "<modify trait='me.cheer' by='-60'/><modify trait='bond.liking' by='-0.5'/>"
                       "</status><character id='ida'/><character id='jon'/>"));
    const char *command = "mien show game.xml --character ida --set me.food=0 --why";
    assert_contains(shell_ok("%s me.cheer", command),
                    "  me.cheer is made of:\n    50 stored\n    -60 Faint with hunger\n"
                    "    +10 to stay in range\n");
    JsonObject *ida = shown_character(shell_ok("%s bond.liking --target jon --json", command), 0);
    JsonObject *part = json_array_get_object_element(json_object_get_array_member(ida, "why"), 1);
    ck_assert_str_eq(json_object_get_string_member(part, "kind"), "status");
    ck_assert_double_eq(json_object_get_double_member(part, "amount"), -0.5);
    assert_contains(shell("%s bond.liking", command).err, "--target");
    assert_contains(shell("%s me.chear", command).err, "did you mean 'me.cheer'?");
}

TEST(a_draw_is_the_same_however_many_are_asked_for)
{
    write_game();
    const char *few = shell_ok("mien show game.xml --json --population crowd --count 3 --seed 9");
    const char *many =
        shell_ok("mien show game.xml --json --population crowd --count 300 --seed 9");
    const char *other = shell_ok("mien show game.xml --json --population crowd --count 3");
    ck_assert_uint_eq(count_shown(few), 3);
    ck_assert_uint_eq(count_shown(many), 300);
    double third = shown_trait(shown_character(few, 2), "facets.open");
    ck_assert_double_eq(shown_trait(shown_character(many, 2), "facets.open"), third);
    ck_assert_double_ne(shown_trait(shown_character(many, 258), "facets.open"), third);
    ck_assert_double_ne(shown_trait(shown_character(other, 2), "facets.open"), third);
}

static const char *const misuses[][2] = {
    {"--character charly", "did you mean 'charlie'?"},
    {"--set feel.angre=1", "did you mean 'feel.anger'?"},
    {"--set feel.anger", "TRAIT=VALUE"},
    {"--set feel.anger=nan", "not a finite number"},
    {"--add feel.anger=1e300", "not a finite number"},
    {"--set feel.anger=1,000", "ambiguous"},
    {"--set feel.third=1", "read-only"},
    {"--after -1", "--after takes"},
    {"--after 1e30", "--after takes"},
    {"--after soon", "'soon'"},
    {"--population crowd --count 1000001", "--count takes"},
    {"--population crowd --seed -1", "--seed takes"},
    {"--population crowd --character charlie", "not both"},
    {"--count 3", "goes with --population"},
    {"--why greet", "--target"},
};

TEST_EACH(bad_usage_exits_with_2_and_shows_nothing, G_N_ELEMENTS(misuses))
{
    write_game();
    Run run = shell("mien show game.xml %s", misuses[_i][0]);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, misuses[_i][1]);
    ck_assert_str_eq(run.out, "");
}
