/* The rules that every file of the library follows. */
#include "compiler/model/origin.h"
#include "tests/support/library.h"
#include "tests/support/program.h"

static char **each_name(void)
{
    return scratch_keep(g_strsplit(library_names(), " ", -1), (GDestroyNotify)g_strfreev);
}

TEST(the_library_has_these_files)
{
    ck_assert_str_eq(library_names(), "appraisal bond conversation ekman face feeling ffm gossip "
                                      "hidac mbti needs occ pad parrott pen plutchik reiss urges");
}

TEST(each_file_alone_each_pair_and_all_compile_with_no_warning)
{
    for (char **first = each_name(); *first; first++) {
        ck_assert_str_eq(problems_of(try_body(library_includes(*first))), "");
        for (char **second = first + 1; *second; second++) {
            const char *pair = format("%s %s", *first, *second);
            ck_assert_str_eq(problems_of(try_body(library_includes(pair))), "");
        }
    }
    ck_assert_str_eq(problems_of(try_body(library_includes(library_names()))), "");
}

TEST(every_file_passes_the_schema)
{
    Run run = shell("xmllint --noout --schema '%s/schemas/mien.xsd' '%s'/*.xml", SOURCE_ROOT,
                    LIBRARY_FOLDER);
    ck_assert_msg(run.status == 0, "%.1500s", run.err);
}

static bool has_text(const Node *node, Field field)
{
    return *node_text(node, field, "") != '\0';
}

static const Project *whole_library(void)
{
    const Compilation *compilation = try_body(library_includes(library_names()));
    blob_of(compilation);
    return compilation->project;
}

TEST(every_trait_has_a_name_poles_and_a_one_line_note)
{
    const GPtrArray *traits = whole_library()->traits.list;
    ck_assert_uint_gt(traits->len, 0);
    FOR_EACH (const Trait, trait, traits) {
        const Node *node = trait->named.node;
        const Node *note = node_seek(node->first_child, ELEMENT_NOTE);
        ck_assert_msg(has_text(node, FIELD_NAME) && has_text(node, FIELD_LOW_POLE) &&
                          has_text(node, FIELD_HIGH_POLE),
                      "%s lacks a name or a pole", trait->named.id);
        ck_assert_msg(note && note->text && *note->text && !strchr(note->text, '\n'),
                      "%s lacks a one-line note", trait->named.id);
    }
}

static bool holds_a_figure(const Node *node)
{
    static const Field figures[] = {FIELD_FORMULA, FIELD_REST, FIELD_HALF_LIFE,    FIELD_RATE,
                                    FIELD_OFFSET,  FIELD_SD,   FIELD_OPTION_WEIGHT};
    bool holds = node->element == ELEMENT_LINK || node->element == ELEMENT_MEMBER ||
                 node->element == ELEMENT_ARCHETYPE || node->element == ELEMENT_INFLUENCE ||
                 node->element == ELEMENT_FACTOR;
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        holds |= node_attribute(node, figures[i]) != NULL;
    }
    return holds;
}

/* A new source must be added here, and to docs/reference/library.md. */
#define KNOWN_SOURCES                                                                              \
    "design choice|^(IPIP-NEO scoring|McCrae and Costa 1989|Myers et al. 1998|Parrott 2001|"       \
    "fitted to epi.bfi|Mehrabian 1996a|Gebhard 2005|Liapis and Vlahavas 2024|Ozel|"                \
    "Barnett|Costa and McCrae 1992)$"

/* Gives how many it checked. */
static int check_sources(const Node *node, const char *file)
{
    int checked = holds_a_figure(node);
    const char *source = node_text(node, FIELD_SOURCE, "");
    ck_assert_msg(!checked || g_regex_match_simple(KNOWN_SOURCES, source, 0, 0),
                  "%s: a <%s> has the source \"%s\"", file, element_spec(node->element)->name,
                  source);
    for (const Node *child = node->first_child; child; child = child->next) {
        checked += check_sources(child, file);
    }
    return checked;
}

TEST(every_figure_has_a_source_or_is_a_design_choice)
{
    int checked = 0;
    FOR_EACH (const File, file, whole_library()->files) {
        checked += check_sources(file->root, file->source->path);
    }
    ck_assert_int_gt(checked, 400);
}

TEST(weights_that_nobody_has_verified_are_design_choices)
{
    int checked = 0;
    FOR_EACH (const Trait, trait, whole_library()->traits.list) {
        bool unverified = g_regex_match_simple("^(reiss|ekman|occ|plutchik)\\.|^pen.psychoticism",
                                               trait->named.id, 0, 0);
        for (uint32_t i = 0; unverified && i < trait->link_count; i++, checked++) {
            const char *source = node_text(trait->links[i].node, FIELD_SOURCE, "");
            ck_assert_msg(g_str_has_prefix(source, "design choice"), "%s: %s", trait->named.id,
                          source);
        }
    }
    ck_assert_int_gt(checked, 100);
}

TEST(a_blank_character_answers_every_choice)
{
    Actor blank = actor_from(library_blob(library_names()), NULL);
    g_autoptr(GArray) choices = catalog_list(blank.blob, MIEN_KIND_CHOICE);
    ck_assert_uint_eq(choices->len, 8);
    for (guint i = 0; i < choices->len; i++) {
        const char *choice = catalog_at(choices, i)->text;
        const char *expected = strcmp(choice, "mbti.type") == 0          ? "estj"
                               : strcmp(choice, "mbti.temperament") == 0 ? "guardian"
                                                                         : "neutral";
        ck_assert_str_eq(choice_of(blank, choice), expected);
    }
}

TEST(a_game_pays_for_few_leaves)
{
    const Compilation *compilation = try_body(library_includes("ffm mbti ekman"));
    uint64_t sizes[2];
    for (uint32_t i = 0; i < 2; i++) {
        mien_world_def def = {.size = sizeof def, .capacity = 1024 * (i + 1)};
        assert_ok(mien_world_size(blob_of(compilation), &def, &sizes[i]));
    }
    unsigned each = (unsigned)((sizes[1] - sizes[0]) / 1024);
    g_info("ffm, mbti and ekman: %u bytes a character", each);
    ck_assert_uint_eq(compilation->project->leaf_count, 62);
    ck_assert_uint_le(each, 640);
}

TEST(the_example_in_the_manual_works)
{
    g_auto(GStrv) parts =
        g_strsplit(read_file(SOURCE_ROOT "/docs/reference/library.md", NULL), "```", -1);
    GString *body = scratch_string("");
    for (char **part = parts; *part; part++) {
        g_string_append(body, g_str_has_prefix(*part, "xml\n") ? *part + strlen("xml") : "");
    }
    Actor ada = actor_from(compile_body(body->str), "ada");
    set_value(ada, "occ.fear", 0.8);
    ck_assert_str_eq(choice_of(ada, "mbti.type"), "intj");
    ck_assert_str_eq(choice_of(ada, "ekman.dominant"), "fear");
    assert_near(value_of(ada, "face.eye_wide_left"), 0.8, 1e-6);
}
