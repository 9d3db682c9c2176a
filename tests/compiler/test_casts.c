/* Tests casts in each form that spreadsheets save them in. */
#include "tests/support/content.h"

static const char *const model =
    "<model id='m'><trait id='a' start='0.1'/><trait id='b'/>"
    "<trait id='gold' min='0' max='9999'/><trait id='f' formula='a'/>"
    "</model><archetype id='host'><set trait='m.b' value='1'/>"
    "</archetype><model id='n'><trait id='b'/>"
    "<trait id='wit' name='Quick wit'/></model>"
    "<model id='t' scope='tie'><trait id='trust'/><trait id='debt' min='0' max='9999'/></model>"
    "<role id='boss' inverse='hand'/><role id='hand'/><role id='pal'/>";

static Compilation *try_stating(const char *attributes)
{
    return try_body(format("%s<cast href='cast.csv' %s/>", model, attributes));
}

static void write_encoded(const char *csv, const char *encoding)
{
    gsize size = 0;
    g_autofree char *bytes = g_convert(csv, -1, encoding, "UTF-8", NULL, &size, NULL);
    write_bytes("cast.csv", bytes, size);
}

/* The encoding is stated unless it is the default, or the file has a BOM. */
static Compilation *try_encoded(const char *csv, const char *encoding)
{
    write_encoded(csv, encoding);
    bool is_plain = strcmp(encoding, "UTF-8") == 0 || g_str_has_prefix(csv, "\ufeff");
    return try_stating(is_plain ? "" : format("encoding='%s'", encoding));
}

static Compilation *try_cast(const char *csv)
{
    return try_encoded(csv, "UTF-8");
}

#define ZOE "Zo\u00eb O\u2019Hara"
#define CLEAN "id,name,like,m.a,m.b\nzoe," ZOE ",host,0.5,\n042,,,NA,-0.25\n"

static const char *const forms[][2] = {
    {CLEAN, "UTF-8"},
    {"\ufeff" CLEAN, "UTF-8"},
    {CLEAN "\x1a", "UTF-8"},
    {"id,name,like,a,m.b\r\nzoe," ZOE ",host,0.5,\r\n042,,,NA,-0.25\x1a\r\n", "UTF-8"},
    {"Townsfolk,,,,\nSaved:,today,,,\n# version,,,3,\nWho,,,Values,\n" CLEAN, "UTF-8"},
    {"\ufeff" CLEAN, "UTF-16LE"},
    {"\ufeff" CLEAN, "UTF-16BE"},
    {"id;name;like;m.a;m.b\nzoe;" ZOE ";host;0,5;#NV\n042;#NV;#N/D;#N/B;-0,25\n", "UTF-8"},
    {CLEAN "# the rest are to come,,,,\n", "UTF-8"},
    {"```csv\n" CLEAN "```\n", "UTF-8"},
    {CLEAN, "UTF-16LE"},
    {CLEAN, "WINDOWS-1252"},
    {"id,name,like,m.a,m.b\r\nzoe," ZOE ",host,0.5,\r\n042,,,NA,-0.25", "UTF-8"},
    {"id,name,like,m.a,m.b\rzoe," ZOE ",host,0.5\r042,,,,-0.25\r", "UTF-8"},
    {"id;name;like;m.a;m.b\nzoe;" ZOE ";host;0,5;\n042;;;#N/A;-0,25\n", "WINDOWS-1252"},
    {"sep=;\nid;name;like;m.a;m.b\nzoe;" ZOE ";host;50%;\n042;;NA;n/a;\u22120,25\n", "UTF-8"},
    {"\ufeffid\tname\tlike\tm.a\tm.b\r\nzoe\t" ZOE "\thost\t0.5\t\r\n042\t\t\t\t-.25\r\n",
     "UTF-16LE"},
    {"id|name|like|m.a|m.b\nzoe|" ZOE "|host|0.5|\n042||||-0.25\n", "UTF-8"},
    {"The town; draft 3, by \"Sam\",,,,\nName,the people\n,,,,\n" CLEAN, "UTF-8"},
    {"\n\nid,name,like,m.a,m.b,,\n\nzoe," ZOE ",host,0.5,,,\n , ,,,\n042,,,,-0.25\n\n,,,,\n",
     "UTF-8"},
    {"ID,Name,LIKE,M.A,m.B\nzoe," ZOE ",HOST,0.5,\n042,,,na,-0.25\n", "UTF-8"},
    {" id , name,\tlike,m.a\u00a0,m.b\n zoe , " ZOE " , host , 0.5 , \n042,,, NA ,\t-0.25\n",
     "UTF-8"},
    {"\"id\",\"name\",\"like\",\"m.a\",\"m.b\"\n\"zoe\", \"" ZOE "\",\"host\",\"0,5\",\"\"\n"
     "\"042\",,,,\"-0,25\"\n",
     "UTF-8"},
    {"m.b,m.a,like,name,id\n,0.5,host," ZOE ",zoe\nm.b,m.a,like,name,id\n-0.25,,,,042\n", "UTF-8"},
    {"id,name,like,m.a,m.b\nzoe," ZOE ",host,0.5,\n042,,,NA,'-0.25\n", "UTF-8"},
};

TEST_EACH(every_form_gives_the_same_blob_as_xml, G_N_ELEMENTS(forms))
{
    use_german_locale();
    assert_same_blob(try_encoded(forms[_i][0], forms[_i][1]),
                     try_body(format("%s<character id='zoe' name='" ZOE "' like='host'>"
                                     "<set trait='m.a' value='0.5'/></character>"
                                     "<character id='042'><set trait='m.b' value='-0.25'/>"
                                     "</character>",
                                     model)));
}

static const char *name_in(const char *csv)
{
    mien_info info = {.size = sizeof info};
    assert_ok(
        mien_blob_describe(blob_of(try_cast(csv)), MIEN_KIND_CHARACTER, mien_id_of("x"), &info));
    return info.name;
}

TEST(text_cells_keep_what_they_say)
{
    ck_assert_str_eq(name_in("id,name\nx,\"Odo, \"\"the baker\"\"\"\n"), "Odo, \"the baker\"");
    ck_assert_str_eq(name_in("id,name\nx,'=1+1\n"), "=1+1");
    ck_assert_str_eq(name_in("id,name\nx,'Arry\n"), "'Arry");
    ck_assert_str_eq(name_in("id,name\nx,Na\n"), "Na");
}

TEST(a_line_break_in_a_cell_is_the_same_however_lines_end)
{
    ck_assert_str_eq(name_in("id,name\nx,\"a\nb\"\n"), "a\nb");
    ck_assert_str_eq(name_in("id,name\r\nx,\"a\r\nb\"\r\n"), "a\nb");
    ck_assert_str_eq(name_in("id,name\rx,\"a\rb\"\r"), "a\nb");
}

TEST(other_cells_settle_what_a_comma_means)
{
    Actor actor = actor_from(blob_of(try_cast("id;m.a;m.gold\nx;0,5;1,000\n")), "x");
    ck_assert_float_eq(value_of(actor, "m.gold"), 1);
}

static const struct {
    const char *attributes;
    const char *csv;
    float gold;
} golds[] = {
    {"decimal='comma'", "id,gold\nx,1.200\n", 1200},
    {"decimal='comma'", "id;gold\nx;1,200\n", 1.2f},
    {"decimal='point'", "id,gold\nx,\"1,200\"\n", 1200},
    {"decimal='point'", "id,gold\nx,1.200\n", 1.2f},
    {"", "id,gold,m.a\nx,1.200,0.5\n", 1.2f},
    {"", "id;gold\nx;1.200,5\n", 1200.5f},
    {"", "id;gold\nx;1\u00a0200\n", 1200},
    {"", "id,gold\nx,12.500\n", 12.5f}, /* 12500 is out of range */
    {"", "id,gold\nx,TRUE\n", 1},
    {"", "id,gold\nx,false\n", 0},
    {"", "id;gold\nx;WAHR\n", 1},
    {"", "id;gold\nx;FAUX\n", 0},
    {"", "id;gold\nx;VERO\n", 1},
    {"", "id;gold\nx;ИСТИНА\n", 1},
    {"ignore='Voice actor, b,tags'", "id,voice actor,b,tags,gold\nx,Al,?,half-elf,7\n", 7},
};

TEST_EACH(a_number_is_read_as_it_was_meant, G_N_ELEMENTS(golds))
{
    write_file("cast.csv", golds[_i].csv);
    Actor actor = actor_from(blob_of(try_stating(golds[_i].attributes)), "x");
    ck_assert_float_eq(value_of(actor, "m.gold"), golds[_i].gold);
}

TEST(an_ignored_column_is_no_evidence_and_a_stated_mark_allows_no_other)
{
    write_file("cast.csv", "id,gold,acts\nx,\"2,500\",\"1,3\"\n");
    only_problem(try_stating("ignore='acts'"), "bad-number", "ambiguous");
    write_file("cast.csv", "id,gold\nx,0.500\n");
    only_problem(try_stating("decimal='comma'"), "bad-number", "said to be a comma");
}

static const char *const failed_formulas[][2] = {
    {"id,name\n#REF!,Al\n", "bad-id"},      {"id,name\n#N/A,Al\n", "bad-id"},
    {"id,name\nErr:502,Al\n", "bad-id"},    {"id,name\nx,#NAME?\n", "bad-value"},
    {"id;name\nx;#¡VALOR!\n", "bad-value"}, {"id;name\nx;#ССЫЛКА!\n", "bad-value"},
    {"id,gold\nx,#DIV/0!\n", "bad-number"},
};

TEST_EACH(a_formula_that_failed_is_taken_for_no_id_name_or_number, G_N_ELEMENTS(failed_formulas))
{
    only_problem(try_cast(failed_formulas[_i][0]), failed_formulas[_i][1], "formula that failed");
}

TEST(text_that_only_looks_like_a_failed_formula_or_a_remark_is_kept)
{
    const mien_blob *blob = blob_of(try_cast("id,name,gold\n#7,#1!,1\n# 8,Na,2\n'#REF!,,3\n"));
    ck_assert_float_eq(value_of(actor_from(blob, "#7"), "m.gold"), 1);
    ck_assert_float_eq(value_of(actor_from(blob, "# 8"), "m.gold"), 2);
    ck_assert_float_eq(value_of(actor_from(blob, "#REF!"), "m.gold"), 3);
}

TEST(a_header_that_was_sorted_far_down_is_found)
{
    GString *csv = scratch_string("");
    for (int i = 0; i < 300; i++) {
        g_string_append_printf(csv, "a%03d,0.5\n", i);
    }
    only_problem(try_cast(format("%sid,m.a\n", csv->str)), "bad-csv", "on line 301");
}

TEST_EACH(a_code_page_is_never_guessed, 3)
{
    static const char *const pages[][3] = {{"CP1251", "windows-1251", "\u041e\u043b\u044f"},
                                           {"CP1250", "Windows-1250", "\u017baneta"},
                                           {"CP932", "Shift_JIS", "\u82b1\u5b50\u2460"}};
    write_encoded(format("id,name,m.a\nx,%s,0.25\n", pages[_i][2]), pages[_i][0]);
    const Diagnostic *problem = only_problem(try_stating(""), "encoding",
                                             "encoding=\"windows-1252\" on the <cast> at main");
    ck_assert_uint_eq(problem->position.line, 2);
    ck_assert(g_str_has_prefix(problem->excerpt, "x,") && strstr(problem->excerpt, ",0.25"));
    mien_info info = {.size = sizeof info};
    mien_blob_describe(blob_of(try_stating(format("encoding='%s'", pages[_i][1]))),
                       MIEN_KIND_CHARACTER, mien_id_of("x"), &info);
    ck_assert_str_eq(info.name, pages[_i][2]);
}

TEST(a_bom_outranks_the_attribute_and_an_unknown_encoding_is_named)
{
    const Compilation *plain = try_cast(CLEAN);
    write_file("cast.csv", "\ufeff" CLEAN);
    assert_same_blob(try_stating("encoding='windows-1251'"), plain);
    write_encoded(CLEAN, "UTF-16LE");
    only_problem(try_stating(""), "encoding", "encoding=\"UTF-16LE\"");
    only_problem(try_stating("encoding='klingon'"), "encoding", "klingon, which is no known");
    write_bytes("cast.csv", "id\nx\0y\n", 7);
    only_problem(try_stating(""), "encoding", "a zero byte");
}

TEST(short_headings_tags_and_ties_give_the_same_blob_as_xml)
{
    assert_same_blob(
        try_cast("id,Quick Wit,GOLD,tags,ties\n"
                 "old tom,0.5,3,\"sly, rich old\",\"ann as boss pal with t.trust = 0,5 t.debt=7,\n"
                 "bo\"\nann,,,NA,old tom with t.trust=-1; bo as pal\nbo\n"),
        try_body(format("%s<character id='old tom' tags='sly rich old'>"
                        "<set trait='n.wit' value='0.5'/><set trait='m.gold' value='3'/>"
                        "<tie to='ann' as='boss pal'><set trait='t.trust' value='0.5'/>"
                        "<set trait='t.debt' value='7'/></tie><tie to='bo'/></character>"
                        "<character id='ann'><tie to='old tom'><set trait='t.trust' value='-1'/>"
                        "</tie><tie to='bo' as='pal'/></character><character id='bo'/>",
                        model)));
}

static const struct {
    const char *csv;
    const char *code;
    const char *part;
    Position position;
} faults[] = {
    {"id,m.glod\nx,1\n", "unknown-column", "'m.gold'", {1, 4}},
    {"id,b\nx,1\n", "bad-csv", "m.b or n.b", {1, 4}},
    {"id,gold,m.gold\nx,1,1\n", "duplicate", "m.gold", {1, 9}},
    {"id,notes\nx,1\n", "unknown-column", "'ignore'", {1, 4}},
    {"Title\nada,0.5\nbob,\nid,m.a\nodo,1\n", "bad-csv", "header is below it, on line 4", {2, 1}},
    {"ada,Ada\r\nid,name\r\nodo,Odo\r\n", "bad-csv", "header is below it", {1, 1}},
    {"id,m.gold\nx,1.200\ny,35\n", "bad-number", "decimal=\"comma\"", {2, 3}},
    {"id,name,m.gold\nx,0.5,1.200\n", "bad-number", "ambiguous", {2, 7}},
    {"id,m.gold\nx,1.20.0\n", "bad-number", "'1.20.0'", {2, 3}},
    {"id,tags\nx,\"old, half-elf\"\n", "bad-id", "'half-elf'", {2, 9}},
    {"id,ties\nx,y; zed\ny,\n", "unknown-name", "'zed'", {2, 6}},
    {"id,ties\nx,y as bos\ny,\n", "unknown-name", "'boss'", {2, 8}},
    {"id,ties\nx,host\n", "bad-value", "archetype", {2, 3}},
    {"id,ties\nx,y as\ny,\n", "syntax", "a role", {2, 7}},
    {"id,ties\nx,y with t.trust\ny,\n", "syntax", "a value", {2, 10}},
    {"id,ties\nx,y with m.a=1\ny,\n", "wrong-scope", "m.a", {2, 10}},
    {"id,ties\nx,y with t.debt=1.200\ny,\n", "bad-number", "ambiguous", {2, 17}},
    {"id,nmae\nx,X\n", "unknown-column", "'name'", {1, 4}},
    {"id,,m.a\nx,7,1\n", "unknown-column", "no heading", {2, 3}},
    {"id,m.a\nmean,1\nTotal,1\n", "summary-row", "'Total'", {3, 1}},
    {"id,m.a,M.A\nx,1,1\n", "duplicate", "m.a", {1, 8}},
    {"id,m.f\nx,1\n", "read-only", "m.f", {1, 4}},
    {"name,m.a\nx,1\n", "bad-csv", "no 'id' column", {1, 1}},
    {"\n \n", "bad-csv", "empty", {1, 1}},
    {"id,m.a\nx,0,5\n", "bad-csv", "double quotes", {2, 5}},
    {"id,name\nx,\"Odo\ny,Ivy\n", "bad-csv", "never closed", {2, 3}},
    {"id,name\nx,\"Odo\ny,\"Ivy\"\nz,Al\n", "bad-csv", "never closed", {2, 3}},
    {"id,m.a\n,1\n", "missing", "no id", {2, 1}},
    {"id\nx\nX\n", "duplicate", "cast.csv:2", {3, 1}},
    {"id,like\nx,hots\n", "unknown-name", "'host'", {2, 3}},
    {"Title\r\nid,name,m.a\r\nx,\"two\r\nlines\",0\r\n\u00e9,\u00e9, 2\r\n",
     "out-of-range",
     "-1 to 1",
     {5, 6}},
    {"id,m.a\nx,high\n", "bad-number", "'high'", {2, 3}},
    {"id,m.gold\nx,\"1,000\"\n", "bad-number", "ambiguous", {2, 3}},
    {"id;m.gold\nx;1.000\ny;25\n", "bad-number", "ambiguous", {2, 3}},
    {"id,m.a,m.gold\nx,\"0,5\",\"1,000\"\ny,0.5,7\n", "bad-number", "ambiguous", {2, 9}},
    {"id;m.a;m.gold\nx;0,5;1.000\n", "bad-number", "ambiguous", {2, 7}},
    {"id;m.gold\nx;1.000\ny;2,5\n", "bad-number", "ambiguous", {2, 3}},
};

TEST_EACH(each_fault_is_placed_at_its_cell, G_N_ELEMENTS(faults))
{
    const Diagnostic *problem =
        only_problem(try_cast(faults[_i].csv), faults[_i].code, faults[_i].part);
    ck_assert_str_eq(problem->path, "cast.csv");
    ck_assert_uint_eq(problem->position.line, faults[_i].position.line);
    ck_assert_uint_eq(problem->position.column, faults[_i].position.column);
}

TEST(a_row_is_solved_as_a_character_is)
{
    write_file("cast.csv", "id,jung.ei,big5.extraversion\nx,-0.2,0.6\n");
    assert_same_blob(try_body(format("%s<cast href='cast.csv'/>", TWO_MODELS)),
                     try_body(format("%s<character id='x'><set trait='big5.extraversion' "
                                     "value='0.6'/><set trait='jung.ei' value='-0.2'/></character>",
                                     TWO_MODELS)));
}
