/* Tests edits that reach a cast: its numbers, headings, lists and encoding. */
#include "tests/support/edit.h"

static Editing *open_cast(const char *attributes, const char *csv)
{
    write_file("folk.csv", csv);
    write_file("game.xml",
               wrapped(format("<cast href='folk.csv' %s/><model id='m'>"
                              "<trait id='gold' name='Purse' min='0' max='9999'/><trait id='wit'/>"
                              "</model><model id='t' scope='tie'><trait id='trust'/></model>"
                              "<role id='pal'/><tag id='old'/>",
                              attributes)));
    return editing_open("game.xml");
}

static const struct {
    const char *attributes;
    const char *before;
    const char *value;
    const char *after;
} styles[] = {
    {"", "id,gold\nx,3\n", "1.125", "id,gold\nx,1.1250\n"},
    {"", "id;gold\nx;3\n", "2.5", "id;gold\nx;2,5\n"},
    {"", "id;gold\nx;3.5\n", "2,5", "id;gold\nx;2.5\n"},
    {"decimal='comma'", "id,gold\nx,3\n", "1.125", "id,gold\nx,\"1,125\"\n"},
    {"ignore='acts'", "id,gold,acts\nx,3,\"1,2\"\n", "2.5", "id,gold,acts\nx,2.5,\"1,2\"\n"},
    {"", "id,gold\nx,\ny,50%\n", "0.07", "id,gold\nx,7%\ny,50%\n"},
    {"", "id,gold\nx,FALSE\n", "1", "id,gold\nx,TRUE\n"},
    {"", "id\r\nx\x1a", "4", "id,m.gold\r\nx,4\x1a"},
};

TEST_EACH(a_value_is_written_in_the_sheets_own_style, G_N_ELEMENTS(styles))
{
    Editing *editing = open_cast(styles[_i].attributes, styles[_i].before);
    editing_do(editing, (Change){CHANGE_VALUE, AT(CHARACTER, "x"), .other = "m.gold",
                                 .text = styles[_i].value});
    ck_assert_str_eq(editing_saved(editing, "folk.csv"), styles[_i].after);
    blob_of(editing->compilation);
}

static void rename_to(Editing *editing, Address address, const char *id)
{
    editing_do(editing, (Change){CHANGE_RENAME, address, .text = id});
}

static Address child_of_root(const Editing *editing, Element element)
{
    const File *root = editing->compilation->project->files->pdata[0];
    return address_child((Address){ELEMENT_MIEN, .id = format("%s", root->source->path)}, element,
                         0);
}

TEST(renaming_reaches_short_headings_tags_and_ties)
{
    Editing *editing =
        open_cast("", "id,Purse,wit,tags,ties\nx,1,1,sly old,\"y as pal with t.trust=1\"\ny\n");
    rename_to(editing, AT(MODEL, "m"), "me");
    rename_to(editing, AT(TRAIT, "me.gold"), "coin");
    rename_to(editing, AT(TRAIT, "t.trust"), "faith");
    rename_to(editing, AT(ROLE, "pal"), "chum");
    rename_to(editing, AT(CHARACTER, "y"), "yan");
    rename_to(editing, child_of_root(editing, ELEMENT_TAG), "aged");
    ck_assert_str_eq(
        editing_saved(editing, "folk.csv"),
        "id,Purse,wit,tags,ties\nx,1,1,sly aged,\"yan as chum with t.faith=1\"\nyan\n");
    assert_contains(
        editing_try(editing, (Change){CHANGE_RENAME, AT(CHARACTER, "yan"), .text = "a;b"}),
        "one word");

    rename_to(editing, AT(TRAIT, "me.wit"), "sense");
    editing_do(editing, (Change){CHANGE_FIELD, AT(TRAIT, "me.coin"), FIELD_NAME, .text = "Coin"});
    editing_do(editing, (Change){CHANGE_FIELD, AT(CHARACTER, "yan"), FIELD_TAGS, .text = "new"});
    assert_contains(editing_saved(editing, "folk.csv"), "id,me.coin,me.sense,tags,ties\n");
    assert_contains(editing_saved(editing, "folk.csv"), "yan,,,new\n");
    blob_of(editing->compilation);
}

static const char *name_with_encoding(Editing *editing, const char *encoding)
{
    editing_do(editing, (Change){CHANGE_FIELD, child_of_root(editing, ELEMENT_CAST), FIELD_ENCODING,
                                 .text = encoding});
    editing_compile(editing);
    return address_text(editing->compilation->project, AT(CHARACTER, "x"), FIELD_NAME);
}

TEST(a_cast_is_read_again_when_its_encoding_is_changed_and_is_saved_in_it)
{
    Editing *editing = open_cast("", "id,name\nx,\xce\xeb\xff\n");
    only_problem(editing->compilation, "encoding", "on the <cast>");
    ck_assert_str_eq(name_with_encoding(editing, "windows-1252"), "\u00ce\u00eb\u00ff");
    ck_assert_ptr_null(name_with_encoding(editing, NULL));
    ck_assert_str_eq(name_with_encoding(editing, "windows-1251"), "\u041e\u043b\u044f");
    editing_do(editing, (Change){CHANGE_FIELD, AT(CHARACTER, "x"), FIELD_NAME, .text = "\u042f"});
    ck_assert_str_eq(editing_saved(editing, "folk.csv"), "id,name\nx,\xdf\n");
}

TEST(a_cast_that_is_saved_in_a_code_page_while_open_shows_the_error)
{
    Editing *editing = open_cast("", "id,name\nx,Zoe\n");
    write_file("folk.csv", "id,name\nx,Zo\xeb\n");
    ck_assert(
        document_reload(editing->document, document_files(editing->document)->pdata[1], NULL));
    editing_compile(editing);
    only_problem(editing->compilation, "encoding", "on the <cast>");
    ck_assert_str_eq(name_with_encoding(editing, "latin1"), "Zo\u00eb");
}
