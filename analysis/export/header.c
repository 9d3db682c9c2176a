/* Writes a blob's ids as C or C# constants. */
#include "analysis/export/header.h"

#include "compiler/model/choices.h"
#include "compiler/source/text.h"
#include "playtest/sim/catalog.h"

#include <inttypes.h>
#include <stdbool.h>

typedef struct Constant {
    char *name;
    char *text; /* the id as it is written */
    mien_id id;
    float number; /* of a named value */
} Constant;

/* How a language declares a constant. */
typedef struct Spelling {
    const char *before_name;
    const char *before_value;
    const char *after_value;
    const char *number_marks[3]; /* those three, for a named value's number */
    bool is_pascal_case;
} Spelling;

static const Spelling c_spelling = {"#define ", " UINT64_C(", ")", {"#define ", " ", ""}, false};
static const Spelling csharp_spelling = {"    public const Mien.Id ",
                                         " = (Mien.Id)",
                                         "UL;",
                                         {"    public const int ", " = ", ";"},
                                         true};

/* Appends an id as an upper-case word. Only letters, digits and single underscores are written, so
 * no id can inject code. */
static void append_word(GString *name, const char *text)
{
    bool gap = name->len > 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < 0x80 && !g_ascii_isalnum(*at)) {
            gap = name->len > 0;
            continue;
        }
        g_string_append(name, gap ? "_" : "");
        gap = false;
        if (*at < 0x80) {
            g_string_append_c(name, g_ascii_toupper((char)*at));
        } else {
            g_string_append_printf(name, "%02x", *at);
        }
    }
}

static char *prefix_of(const char *path)
{
    g_autofree char *stem = g_path_get_basename(path);
    stem[strcspn(stem, ".")] = '\0';
    GString *prefix = g_string_new(NULL);
    append_word(prefix, stem);
    /* MIEN_ belongs to mien.h. */
    if (!g_ascii_isalpha(prefix->str[0]) || strcmp(prefix->str, "MIEN") == 0) {
        g_string_prepend(prefix, prefix->len ? "GAME_" : "GAME");
    }
    return g_string_free(prefix, false);
}

/* `choice` is null unless these are its options. */
static void add_constants(GArray *constants, const char *lead, const char *choice,
                          const GArray *infos)
{
    for (guint i = 0; i < infos->len; i++) {
        GString *name = g_string_new(lead);
        append_word(name, catalog_at(infos, i)->text);
        const char *own = catalog_at(infos, i)->text;
        char *text = choice ? g_strconcat(choice, ".", own, NULL) : g_strdup(own);
        Constant constant = {g_string_free(name, false), text, catalog_at(infos, i)->id,
                             catalog_at(infos, i)->min};
        g_array_append_val(constants, constant);
    }
}

static void add_options(GArray *constants, const char *lead, const mien_blob *blob)
{
    g_autoptr(GArray) choices = catalog_list(blob, MIEN_KIND_CHOICE);
    for (guint i = 0; i < choices->len; i++) {
        g_autoptr(GString) choice_lead = g_string_new(lead);
        append_word(choice_lead, catalog_at(choices, i)->text);
        g_autoptr(GArray) options = catalog_options(blob, catalog_at(choices, i)->id);
        add_constants(constants, choice_lead->str, catalog_at(choices, i)->text, options);
    }
}

static int compare_constants(const void *left, const void *right)
{
    return strcmp(((const Constant *)left)->name, ((const Constant *)right)->name);
}

static void constant_clear(void *constant)
{
    g_free(((Constant *)constant)->name);
    g_free(((Constant *)constant)->text);
}

/* Ids such as npc-1 and npc_1 would share a name. Each then gets its hash as a suffix, so that code
 * written for one fails to compile and cannot silently mean the other. */
static void write_constants(GString *out, GArray *constants, const Spelling *spelling,
                            bool as_numbers)
{
    const char *const *marks = spelling->number_marks;
    g_string_append(out, constants->len ? "\n" : "");
    for (guint i = 0; i < constants->len; i++) {
        const Constant *constant = &g_array_index(constants, Constant, i);
        bool clashes = (i > 0 && compare_constants(constant - 1, constant) == 0) ||
                       (i + 1 < constants->len && compare_constants(constant, constant + 1) == 0);
        g_string_append_printf(out, "%s%s", as_numbers ? marks[0] : spelling->before_name,
                               constant->name);
        if (clashes) {
            g_string_append_printf(out, "_x%016" PRIx64, constant->id);
        }
        if (as_numbers) {
            g_string_append_printf(out, "%s%.0f%s\n", marks[1], (double)constant->number, marks[2]);
        } else {
            g_string_append_printf(out, "%s0x%016" PRIx64 "%s\n", spelling->before_value,
                                   constant->id, spelling->after_value);
        }
    }
}

/* TRAIT_FEEL_ANGER becomes TraitFeelAnger. */
static void make_pascal_case(char *name)
{
    char *to = name;
    bool starts_word = true;
    for (const char *from = name; *from; from++) {
        char letter = *from;
        if (letter != '_') {
            *to++ = (char)(starts_word ? letter : g_ascii_tolower(letter));
        }
        starts_word = letter == '_';
    }
    *to = '\0';
}

/* The numbers of the kinds have gaps, which are null here. */
static const char *const kind_words[] = {
    [MIEN_KIND_TRAIT] = "TRAIT",
    [MIEN_KIND_CHARACTER] = "CHARACTER",
    [MIEN_KIND_CHOICE] = "CHOICE",
    [MIEN_KIND_OPTION] = "OPTION",
    [MIEN_KIND_POPULATION] = "POPULATION",
    [MIEN_KIND_ACTION] = "ACTION",
    [MIEN_KIND_EVENT] = "EVENT",
    [MIEN_KIND_GOAL] = "GOAL",
    [MIEN_KIND_ROUTINE] = "ROUTINE",
    [MIEN_KIND_RULE] = "RULE",
    [MIEN_KIND_ROLE] = "ROLE",
    [MIEN_KIND_STATUS] = "STATUS",
    [MIEN_KIND_VALUE] = "VALUE",
};

/* Gives them in order of name. There are none if `kind` is a gap. */
static GArray *list_constants(const mien_blob *blob, mien_kind kind, const char *prefix,
                              const Spelling *spelling)
{
    g_autofree char *lead = g_strconcat(prefix, "_", kind_words[kind], NULL);
    GArray *constants = g_array_new(false, false, sizeof(Constant));
    g_array_set_clear_func(constants, constant_clear);
    if (kind == MIEN_KIND_OPTION) {
        add_options(constants, lead, blob);
    } else if (kind_words[kind]) {
        g_autoptr(GArray) infos = catalog_list(blob, kind);
        add_constants(constants, lead, NULL, infos);
    }
    for (guint i = 0; spelling->is_pascal_case && i < constants->len; i++) {
        make_pascal_case(g_array_index(constants, Constant, i).name);
    }
    g_array_sort(constants, compare_constants);
    return constants;
}

static void write_every_kind(GString *out, const mien_blob *blob, const char *prefix,
                             const Spelling *spelling)
{
    for (mien_kind kind = MIEN_KIND_TRAIT; kind < G_N_ELEMENTS(kind_words); kind++) {
        g_autoptr(GArray) constants = list_constants(blob, kind, prefix, spelling);
        write_constants(out, constants, spelling, kind == MIEN_KIND_VALUE);
    }
}

char *header_text(const mien_blob *blob, const char *path)
{
    g_autofree char *prefix = prefix_of(path);
    GString *out = g_string_new(NULL);
    g_string_printf(
        out,
        "/* Written by `mien compile`. Each constant is a mien_id: a hash of the id alone,\n"
        " * which stays the same as content is added. */\n"
        "#ifndef %s_MIEN_IDS_H\n#define %s_MIEN_IDS_H\n\n#include <stdint.h>\n",
        prefix, prefix);
    write_every_kind(out, blob, prefix, &c_spelling);
    g_string_append(out, "\n#endif\n");
    return g_string_free(out, false);
}

/* Makes a class name from the file's. It starts with a capital, so it is no keyword, and it is
 * never Mien, which is the wrapper's namespace. */
static char *class_of(const char *path)
{
    g_autofree char *file = g_path_get_basename(path);
    GString *name = g_string_new(NULL);
    for (const char *at = file; *at && *at != '.'; at++) {
        if (g_ascii_isalnum(*at)) {
            bool starts_word = at == file || !g_ascii_isalnum(at[-1]);
            g_string_append_c(name, (char)(starts_word ? g_ascii_toupper(*at) : *at));
        }
    }
    if (!g_ascii_isalpha(name->str[0]) || strcmp(name->str, "Mien") == 0) {
        g_string_prepend(name, "Game");
    }
    return g_string_free(name, false);
}

char *csharp_text(const mien_blob *blob, const char *path)
{
    g_autofree char *name = class_of(path);
    GString *out = g_string_new(NULL);
    g_string_printf(out,
                    "// <auto-generated/>\n"
                    "// Written by `mien compile`. Each constant is a hash of the id alone,\n"
                    "// which stays the same as content is added.\n"
                    "public static class %s\n{",
                    name);
    write_every_kind(out, blob, "", &csharp_spelling);
    g_string_append(out, "}\n");
    return g_string_free(out, false);
}

/* ---- Names that clash ------------------------------------------------------------------------ */

static const Named *find_definition(const Project *project, mien_kind kind, const char *id)
{
    const Registry *registries[] = {
        [MIEN_KIND_TRAIT] = &project->traits,    [MIEN_KIND_CHARACTER] = &project->characters,
        [MIEN_KIND_CHOICE] = &project->choices,  [MIEN_KIND_POPULATION] = &project->populations,
        [MIEN_KIND_ACTION] = &project->actions,  [MIEN_KIND_EVENT] = &project->events,
        [MIEN_KIND_GOAL] = &project->goals,      [MIEN_KIND_ROUTINE] = &project->routines,
        [MIEN_KIND_RULE] = &project->rules,      [MIEN_KIND_ROLE] = &project->roles,
        [MIEN_KIND_STATUS] = &project->statuses,
    };
    if (kind == MIEN_KIND_VALUE) {
        const char *dot = strrchr(id, '.');
        g_autofree char *leaf = g_strndup(id, dot ? (size_t)(dot - id) : 0);
        return g_hash_table_lookup(project->traits.by_id, leaf);
    }
    if (kind != MIEN_KIND_OPTION) {
        return g_hash_table_lookup(registries[kind]->by_id, id);
    }
    FOR_EACH (const Choice, choice, project->choices.list) {
        FOR_EACH (const Named, option, choice->options) {
            if (same_id(option->id, id)) {
                return option;
            }
        }
    }
    return NULL;
}

static void report_clashes(const Compilation *compilation, const char *prefix,
                           const Spelling *spelling)
{
    const Project *project = compilation->project;
    /* A blob has no source to point into. */
    g_autoptr(Source) whole_file = source_new(project->dependencies->pdata[0]);
    for (mien_kind kind = MIEN_KIND_TRAIT; kind < G_N_ELEMENTS(kind_words); kind++) {
        g_autoptr(GArray) constants = list_constants(compilation->blob, kind, prefix, spelling);
        for (guint i = 1; i < constants->len; i++) {
            const Constant *constant = &g_array_index(constants, Constant, i);
            if (compare_constants(constant - 1, constant) != 0) {
                continue;
            }
            const Named *named = find_definition(project, kind, constant->text);
            hint(report(project->diagnostics, named ? named->place : (Place){whole_file, 0},
                        CODE_CONSTANT_CLASH, "'%s' and '%s' would both be %s, so neither is",
                        constant[-1].text, constant->text, constant->name),
                 "rename the newer one; until then, each constant ends in its id's hash");
        }
    }
}

void header_check(const Compilation *compilation, const char *path)
{
    g_autofree char *prefix = prefix_of(path);
    report_clashes(compilation, prefix, &c_spelling);
}

void csharp_check(const Compilation *compilation)
{
    report_clashes(compilation, "", &csharp_spelling);
}
