/* Numbers are read as people type them, XML is read as their programs save it, and XML that Mien
 * writes loads again. */
#include "compiler/model/origin.h"
#include "compiler/source/number.h"
#include "compiler/source/xml_writer.h"
#include "tests/support/content.h"

static Compilation *try_value(const char *text)
{
    return try_body(format("<model id='m'><trait id='a' min='-1e6' max='1e6'/></model>"
                           "<character id='c'><set trait='m.a' value='%s'/></character>",
                           text));
}

static const struct {
    const char *text;
    float value;
} numbers[] = {
    {"0.7", 0.7f},           {".7", 0.7f},        {"+0.7", 0.7f},       {"7e-1", 0.7f},
    {"70%", 0.7f},           {"70 %", 0.7f},      {"0,7", 0.7f},        {"0,700", 0.7f},
    {"  0.7\t", 0.7f},       {"\u00a00.7", 0.7f}, {"\u22120.7", -0.7f}, {"\u20130,7", -0.7f},
    {"7E\u22121", 0.7f},     {"1.", 1},           {"1.000", 1},         {"1,25", 1.25f},
    {"1234,567", 1234.567f}, {"1e-400", 0},       {"007", 7},
};

TEST_EACH(a_number_is_read_in_any_locale, G_N_ELEMENTS(numbers))
{
    Compilation *plain = try_value(numbers[_i].text);
    ck_assert_float_eq(value_of(actor_from(blob_of(plain), "c"), "m.a"), numbers[_i].value);
    use_german_locale();
    assert_same_blob(plain, try_value(numbers[_i].text));
}

static const char *const non_numbers[] = {
    "nan",   "NaN", "inf",   "-Infinity", "1e999", "0x10", "1,000", "-12,500", "1,000.5",
    "1 000", "--1", "1.2.3", ".",         "1e",    "0.7f", "8h",    "1/2",     "high",
};

TEST_EACH(anything_else_is_refused, G_N_ELEMENTS(non_numbers))
{
    only_problem(try_value(non_numbers[_i]), "bad-number", non_numbers[_i]);
}

TEST(messages_keep_their_decimal_point_in_any_locale)
{
    use_german_locale();
    only_problem(try_value("1,500"), "bad-number", "write 1.5 or 1500");
    ck_assert_str_eq(number_rounded(-0.25004, 4).text, "-0.25");
    ck_assert_str_eq(number_rounded(-0.00001, 4).text, "0");
    ck_assert_str_eq(number_rounded(100, 4).text, "100");
}

static const char *const document =
    "<mien version=\"1\">\n"
    "<model id=\"m\"><trait id=\"a\" name=\"two\nlines\"/></model>\n"
    "<character id=\"zo\u00eb\" name=\"Zo\u00eb M\u00fcller\">\n"
    "  <note>\u00e9</note><set trait=\"m.a\" value=\"%s\"/>\n"
    "</character></mien>\n";

static const struct {
    const char *start;
    const char *encoding;
    const char *line_end;
} file_formats[] = {
    {"\ufeff", "UTF-8", "\n"},
    {"", "UTF-8", "\r\n"},
    {"", "UTF-8", "\r"},
    {"\ufeff<?xml version='1.0' encoding='UTF-16'?>", "UTF-16LE", "\r\n"},
    {"\ufeff<?xml version='1.0' encoding='UTF-8'?>", "UTF-16BE", "\n"},
    {"<?xml version='1.0' encoding='UTF-16'?>", "UTF-16LE", "\n"},
    {"", "UTF-16BE", "\n"},
    {"\ufeff", "UTF-32LE", "\n"},
    {"<?xml version='1.0' encoding='utf-16'?>", "UTF-8", "\n"},
    {"<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>", "ISO-8859-1", "\r\n"},
    {"<?xml version='1.0' encoding = 'windows-1252' standalone='yes'?>", "WINDOWS-1252", "\n"},
    {"  <?xml version='1.0'?><!-- a <b> --><?editor x='>'?>", "UTF-8", "\n"},
};

static Compilation *try_saved(size_t file_format, const char *value)
{
    GString *text = scratch_string(format("%s%s", file_formats[file_format].start, document));
    g_string_replace(text, "%s", value, 0);
    g_string_replace(text, "\n", file_formats[file_format].line_end, 0);
    gsize size = 0;
    g_autofree char *bytes =
        g_convert(text->str, -1, file_formats[file_format].encoding, "UTF-8", NULL, &size, NULL);
    write_bytes("main.xml", bytes, size);
    return try_file("main.xml");
}

TEST_EACH(every_way_of_saving_gives_the_same_blob_and_the_same_places, G_N_ELEMENTS(file_formats))
{
    assert_same_blob(try_saved((size_t)_i, "0.5"),
                     try_body("<model id='m'><trait id='a' name='two lines'/></model>"
                              "<character id='zo&#235;' name='Zo&#xeb; M&#252;ller'>"
                              "<set trait='m.a' value='0.5'/></character>"));
    Position position = only_problem(try_saved((size_t)_i, "x"), "bad-number", "'x'")->position;
    ck_assert_uint_eq(position.line, 5);
    ck_assert_uint_eq(position.column, 41);
}

TEST(a_schema_location_and_a_namespace_are_allowed)
{
    write_file("main.xml", "<mien xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
                           "xsi:noNamespaceSchemaLocation='mien.xsd' version='1' xml:lang='en'/>");
    assert_same_blob(try_file("main.xml"), try_body(""));
}

static const char *const broken_files[][3] = {
    {"", "bad-xml", "does not start with an element"},
    {"id,name\n", "bad-xml", "does not start with an element"},
    {"<html/>", "unknown-element", "not a Mien source"},
    {"<mien/>", "missing", "'version'"},
    {"<mien version='2'><dream/></mien>", "version", "version 2"},
    {"<mien version='1' name='caf\xe9'/>", "encoding", "UTF-8"},
    {"<?xml version='1.0' encoding='Elvish'?><mien version='1'/>", "encoding", "Elvish"},
    {"PK\3\4....", "encoding", "workbook"},
    {"<!DOCTYPE mien [<!ENTITY e 'x'>]><mien version='1' name='&e;'/>", "doctype", "DOCTYPE"},
    {"<mien version='1'>\n<model id='m'>\n</mien>", "bad-xml", "<model> from line 2"},
    {"<mien version='1'><model id='m'>", "bad-xml", "not closed"},
    {"<mien version='1'><model id='m name='x'/></mien>", "bad-xml", "never closed"},
    {"<mien version=\u201c1\u201d/>", "bad-xml", "straight quotes"},
    {"<mien version='1' name='Tom & Jerry'/>", "bad-xml", "&amp;"},
    {"<mien version='1' name='a&nbsp;b'/>", "bad-xml", "entity"},
    {"<mien version='1' name='a' name='b'/>", "bad-xml", "name"},
    {"<mien version='1'/><mien version='1'/>", "bad-xml", "not well-formed"},
    {"<mien version='1'>hello</mien>", "stray-text", "<note>"},
};

TEST_EACH(a_broken_file_gives_one_error, G_N_ELEMENTS(broken_files))
{
    write_file("main.xml", broken_files[_i][0]);
    only_problem(try_file("main.xml"), broken_files[_i][1], broken_files[_i][2]);
}

/* This is mainly a check for memory errors, under the sanitizers. */
TEST_EACH(a_damaged_source_gives_a_blob_or_errors_with_hints, 4)
{
    static const char signs[] = "<>/'\"&=(),.-! \n09aZ\xc3";
    size_t size = 0;
    const char *whole = read_file(EVERYTHING, &size);
    GRand *random = scratch_random(_i);
    for (int round = 0; round < 500; round++) {
        char *text = g_strdup(whole);
        for (int change = 0; change <= round % 3; change++) {
            int at = g_rand_int_range(random, 0, (int)size);
            text[at] = signs[g_rand_int_range(random, 0, sizeof signs - 1)];
        }
        size_t kept = round % 10 ? size : (size_t)g_rand_int_range(random, 0, (int)size);
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, kept);
        g_autoptr(Compilation) result = compile_bytes("main.xml", bytes, &(CompileOptions){0});
        const char *problems = problems_of(result);
        expect_that(!result->blob == (result->project->diagnostics->errors > 0), "no verdict");
        expect_that(!strstr(problems, "[bad-blob]"), "%s", problems);
    }
}

TEST(the_writer_indents_and_closes_elements)
{
    GString *out = scratch_string("");
    XmlWriter *xml = xml_begin_source(out);
    xml_open(xml, "tag");
    xml_attribute(xml, "id", "a");
    xml_wrap_tag(xml);
    xml_attribute_lines(xml, "name", "\none\n<two>");
    xml_open_inline(xml, "note");
    xml_text(xml, "Zo\u00eb");
    xml_close(xml);
    xml_close(xml);
    xml_blank_line(xml);
    xml_comment(xml, "copied");
    xml_open(xml, "tag");
    xml_attribute(xml, "id", "\u00eb");
    xml_finish(xml);
    ck_assert_str_eq(out->str, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                               "<mien version=\"1\">\n"
                               "  <tag id=\"a\"\n"
                               "       name=\"\n"
                               "    one\n"
                               "    &lt;two&gt;\"><note>Zo\u00eb</note></tag>\n"
                               "\n"
                               "  <!-- copied -->\n"
                               "  <tag id=\"\u00eb\"/>\n"
                               "</mien>\n");
}

/* What is written, and what is read back. */
static const char *const written_texts[][2] = {
    {"</note><a b=\"c\" d='e'/> &amp; ]]>", "</note><a b=\"c\" d='e'/> &amp; ]]>"},
    {"a\tb\nc\r\nd", "a\tb\nc\r\nd"},
    {"\u0418\u0432\u0430\u043d \U0001f600", "\u0418\u0432\u0430\u043d \U0001f600"},
    {"a\1b\x1b\uffff", "a\ufffdb\ufffd\ufffd"},
    {"caf\xe9", "caf\ufffd"},
};

TEST_EACH(whatever_text_is_written_the_file_loads_with_that_text, G_N_ELEMENTS(written_texts))
{
    const char *text = written_texts[_i][0];
    const char *expected = written_texts[_i][1];
    GString *out = scratch_string("");
    XmlWriter *xml = xml_begin_source(out);
    xml_attribute(xml, "name", text);
    xml_open(xml, "note");
    xml_text(xml, text);
    xml_finish(xml);
    write_file("main.xml", out->str);
    const Compilation *compilation = try_file("main.xml");
    ck_assert_str_eq(problems_of(compilation), "");
    const File *file = compilation->project->files->pdata[0];
    ck_assert_str_eq(node_text(file->root, FIELD_NAME, ""), expected);
    ck_assert_str_eq(file->root->first_child->text, expected);
    ck_assert(xml_can_hold(text) == (strcmp(text, expected) == 0));
}
