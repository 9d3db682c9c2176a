#include "tests/support/bindings.h"

void prepare_tour(void)
{
    shell_ok("cp '%s'/tests/shipping/bindings/* . && "
             "mien compile tour.xml -o tour.mien --csharp TourIds.cs && "
             "sed 's/anger/rage/; s|<trait id=\"rage\"|<trait id=\"joy\"/>& was=\"anger\"|' "
             "tour.xml > patched.xml && mien compile patched.xml -o patched.mien",
             SOURCE_ROOT);
}

void assert_tours(const char *command)
{
    shell_ok("%s > toured.txt && diff tour.txt toured.txt >&2", command);
}

/* The groups of each match, as an array of string vectors. */
static GPtrArray *matches_of(const char *pattern, const char *text)
{
    GPtrArray *found = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_ptr_array_add(found, g_match_info_fetch_all(match));
    }
    ck_assert_msg(found->len > 0, "nothing matches %s", pattern);
    return scratch_keep(found, (GDestroyNotify)g_ptr_array_unref);
}

static const char *group(const GPtrArray *matches, guint match, int number)
{
    return ((char **)matches->pdata[match])[number];
}

static void assert_claimed(const char *claims, const char *claim)
{
    expect_that(strstr(claims, claim), "the wrapper has not followed mien.h: it lacks %s", claim);
}

static void assert_has_every_function(const char *claims, const char *header)
{
    GPtrArray *functions = matches_of("^MIEN_API [^(]*\\b(mien_\\w+)\\(([^)]*)\\)", header);
    for (guint i = 0; i < functions->len; i++) {
        const char *parameters = group(functions, i, 2);
        guint count = strcmp(parameters, "void") == 0 ? 0 : matches_of("[^,]+", parameters)->len;
        assert_claimed(claims, format("FUNCTION(%s, %u)", group(functions, i, 1), count));
    }
}

static void assert_has_every_field(const char *claims, const char *header)
{
    GPtrArray *structs = matches_of("^typedef struct (mien_\\w+) \\{([^}]*)\\}", header);
    for (guint i = 0; i < structs->len; i++) {
        const char *name = group(structs, i, 1);
        assert_claimed(claims, format("STRUCT(%s,", name));
        GPtrArray *fields = matches_of("^    \\w[\\w ]* \\*?(\\w+)[;[]", group(structs, i, 2));
        for (guint j = 0; j < fields->len; j++) {
            assert_claimed(claims, format("FIELD(%s, %s,", name, group(fields, j, 1)));
        }
    }
}

/* A wrapper may have constants of its own, so only the header's are put to the compiler. */
static void assert_has_every_constant(const char *claims, const char *header, const char *exempt)
{
    GString *check = scratch_string("#include <mien.h>\n#define CONSTANT(name, value) "
                                    "_Static_assert(name == value, #name);\n");
    GPtrArray *constants = matches_of("(?|\\b(MIEN_\\w+) =|^#define (MIEN_\\w+) )", header);
    for (guint i = 0; i < constants->len; i++) {
        const char *name = group(constants, i, 1);
        if (!g_regex_match_simple(format("^MIEN_(API|VERSION|%s)$", exempt), name, 0, 0)) {
            const char *start = format("CONSTANT(%s,", name);
            assert_claimed(claims, start);
            const char *line = strstr(claims, start);
            g_string_append_len(check, line, (gssize)strcspn(line, "\n") + 1);
        }
    }
    write_file("constants.c", check->str);
    shell_ok("gcc -fsyntax-only -I '%s/runtime/include' constants.c", SOURCE_ROOT);
}

static const char *const layout_checks =
    "#include <mien.h>\n#include <stddef.h>\n"
    "#define CONSTANT(name, value)\n#define FUNCTION(name, count)\n"
    "#define STRUCT(name, size) _Static_assert(sizeof(name) == size, #name);\n"
    "#define FIELD(name, field, at, size) _Static_assert(offsetof(name, field) == at && \\\n"
    "    sizeof(((name *)0)->field) == size, #name \".\" #field);\n";

void assert_follows_header(const char *claims, const char *compiler, const char *exempt)
{
    const char *header = read_file(SOURCE_ROOT "/runtime/include/mien.h", NULL);
    assert_has_every_function(claims, header);
    assert_has_every_field(claims, header);
    assert_has_every_constant(claims, header, exempt);
    write_file("layouts.c", format("%s%s", layout_checks, claims));
    shell_ok("%s -fsyntax-only -I '%s/runtime/include' layouts.c", compiler, SOURCE_ROOT);
}
