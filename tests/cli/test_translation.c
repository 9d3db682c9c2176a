/* Tests the round trip through a PO file, and what is reported on the way. */
#include "tests/support/content.h"
#include "tests/support/program.h"

static void write_game(const char *hail, const char *more)
{
    write_file(
        "game.xml",
        wrapped(format(
            "<model id='m'><trait id='mood' name='Mood' low='Glum'/></model>\n"
            "<status id='sore' name='Sore'><modify trait='m.mood' by='-1'/></status>\n"
            "<character id='ann' name='Ann'/><character id='bob'/>\n"
            "<choice id='hello' target='character' pick='best'>\n"
            "<option id='hail' key='vo_1' text='%s' speaker='ann'><note>warmly</note></option>\n"
            "%s</choice>\n"
            "<scenario id='s' length='9'><spawn who='ann'/><spawn who='bob'/>"
            "<at time='1' every='2'><say who='ann' choice='hello' target='bob'/></at>"
            "</scenario>",
            hail, more)));
}

#define NOD "<option id='nod' text='&quot;Hm\\&quot;&#10;100%s'/>"

/* Translates each entry as its own words in angle quotes. */
static void begin_translation(void)
{
    write_game("Hail, {target}!", NOD);
    assert_contains(shell("mien export game.xml -o fr.po").err, "6 to translate");
    GString *po = scratch_string(read_file("fr.po", NULL));
    const char *pairs[][2] = {{"Hail, {target}!", "Salut, {target} !"},
                              {"Ann", "Anne"},
                              {"Sore", "Vexé"},
                              {"Mood", "Humeur"},
                              {"Glum", "Morose"},
                              {"100%s", "\\\"Mm\\\"\\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        ck_assert_uint_eq(
            g_string_replace(po, format("\"%s\"\nmsgstr \"\"", pairs[i][0]),
                             format("\"%s\"\nmsgstr \"%s\"", pairs[i][0], pairs[i][1]), 0),
            1);
    }
    write_file("fr.po", po->str);
}

static mien_info described(const mien_blob *blob, mien_kind kind, const char *id)
{
    mien_info info = {.size = sizeof info};
    assert_ok(mien_blob_describe(blob, kind, mien_id_of(id), &info));
    return info;
}

TEST(a_translation_changes_all_the_text_and_nothing_else)
{
    begin_translation();
    assert_contains(read_file("fr.po", NULL), "#. Speaker: ann\n#. warmly\n#: game.xml:6\n");
    shell_ok("mien compile game.xml --translation fr.po --strict -o fr.mien --depfile fr.d");
    assert_contains(read_file("fr.d", NULL), "fr.po");
    const mien_blob *blob = blob_of(try_file("fr.mien"));
    ck_assert_str_eq(described(blob, MIEN_KIND_LINE, "hello.nod").name, "\"Mm\"\n");
    ck_assert_str_eq(described(blob, MIEN_KIND_LINE, "hello.hail").text, "vo_1");
    ck_assert_str_eq(described(blob, MIEN_KIND_STATUS, "sore").name, "Vexé");
    ck_assert_str_eq(described(blob, MIEN_KIND_TRAIT, "m.mood").low, "Morose");
    assert_contains(shell_ok("mien run game.xml --translation fr.po"),
                    "Anne, to bob: \"Salut, bob !\"");
    const char *play = "mien run game.xml --json --all %s | sed 's/\"text\":.*\"dur//'";
    ck_assert_str_eq(shell_ok("%s", format(play, "")),
                     shell_ok("%s", format(play, "--translation fr.po")));
}

static const struct {
    const char *edit; /* for sed */
    int status;
    const char *report;
} faults[] = {
    {"s/\"Vexé\"/\"\"/", 0, "'status sore' has no translation [untranslated]"},
    {"s/^msgctxt \"vo_1/#, fuzzy\\n&/", 0, "marked as fuzzy"},
    {"/status sore/,/Vexé/d", 0, "game.xml:3:13: warning: 'status sore' is not in fr.po"},
    {"s/Hail, /Ho, /", 0, "'vo_1' has been reworded"},
    {"s/Salut, {target}/Salut/", 0, "leaves out {target} [mismatched-translation]"},
    {"$s/$/\\n\\nmsgid \"Odd\"\\nmsgstr \"Bizarre\"/", 0, "no text for this entry, \"Odd\""},
    {"s/Salut, {target}/{ target }/", 1, "{ target } in the translation of 'vo_1'"},
    {"s/Salut, /{about}/", 1, "{about} in the translation"},
    {"s/Vexé/Vex\\\\351/", 1, "UTF-8"},
    {"s/Vexé/Vex\\xe9/", 1, "msgconv"},
    {"s/^msgctxt \"vo_1\"/msgctxt vo_1/", 1, "not a sound PO file"},
    {"s/^msg/gsm/", 1, "not a sound PO file"},
    {"s/trait m.mood low/trait m.mood/; s/Glum/Mood/", 1, "duplicate"},
};

TEST_EACH(a_missing_or_mismatched_translation_is_reported, G_N_ELEMENTS(faults))
{
    begin_translation();
    shell_ok("LC_ALL=C sed -i '%s' fr.po", faults[_i].edit);
    Run run = shell("mien check game.xml --translation fr.po");
    assert_contains(run.err, faults[_i].report);
    ck_assert_int_eq(run.status, faults[_i].status);
}

TEST(a_file_from_a_windows_editor_is_read)
{
    begin_translation();
    shell_ok("sed -i '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/' fr.po");
    assert_contains(shell_ok("mien run game.xml --translation fr.po"), "Salut, bob !");
    assert_contains(shell("mien export game.xml -o fr.po").err, "6 translated");
}

TEST(exporting_again_keeps_every_translation)
{
    begin_translation();
    shell_ok("sed -i 's/^\"Language: /&fr/; s/^#. Occasion/# mine\\n&/' fr.po");
    const char *before = read_file("fr.po", NULL);
    shell_ok("mien export game.xml -o fr.po");
    const char *same = read_file("fr.po", NULL);
    assert_contains(same, "Language: fr");
    assert_contains(same, "# mine");

    write_game("Ho, {target}!", "<option id='new' text='New'/>");
    assert_contains(shell("mien export game.xml -o fr.po").err,
                    "4 translated, 1 to review, 1 to translate, 1 obsolete");
    assert_contains(read_file("fr.po", NULL), "#, fuzzy\n#| msgid \"Hail, {target}!\"\n");
    write_game("Ho, {target}!", NOD);
    assert_contains(shell("mien export game.xml -o fr.po").err, "5 translated, 1 to review");

    write_file("fr.po", format("%soops\n", before));
    ck_assert_int_eq(shell("mien export game.xml -o fr.po --force").status, 1);
    assert_contains(read_file("fr.po", NULL), "Vexé");
    write_file("other.po", "msgid \"Quit\"\nmsgstr \"Quitter\"\n");
    ck_assert_int_eq(shell("mien export game.xml -o other.po").status, 2);
}
