/* Undoing a run of random edits gives back the original bytes, and redoing it gives the edited
 * ones. */
#include "tests/support/edit.h"

enum { SEEDS = 24, STEPS = 80 };

static const char *const paths[] = {"game.xml", "parts/more.xml", "folk.csv"};

static void write_project(int seed)
{
    GString *root = scratch_string(
        "<?xml version='1.0' encoding='ISO-8859-1'?>\n<mien version='1'>\n  <!-- caf\xe9 -->\n"
        "  <include href='library:ffm' only='ffm.openness'/><include href='parts/more.xml'/>\n"
        "  <model id='m'>\n    <trait id='a'\n           min='0'/>\n    <trait id='b'></trait>\n"
        "    <trait id='c'><link to='a'/><link to='b' weight='-2'/></trait>\n    <trait id='f' "
        "formula='a * n.d'/>\n  </model>\n"
        "  <archetype id='base'><set trait='m.c' value='.2' keep='true'/></archetype>\n  <cast "
        "href='folk.csv'/>\n</mien>");
    g_string_replace(root, "\n", seed % 2 ? "\r\n" : "\n", 0);
    write_file(paths[0], root->str);
    write_file(paths[1], "\xef\xbb\xbf<mien version=\"1\"><model id=\"n\"><trait id=\"d\"/><trait "
                         "id=\"e\"><note>x</note></trait></model>"
                         "<character id=\"tom\" like=\"base\"/><population id=\"p\"><member "
                         "like=\"tom\"/></population></mien>");
    write_file(paths[2], seed % 3 ? "id,like,m.a\nann,base,0.5\n\n\"b,ob\",,"
                                  : "Folk\r\nID;m.b;like\r\nann;-0,2;tom\r\n");
}

static const char *any_of(GRand *random, const char *const *texts, size_t count)
{
    return texts[g_rand_int_range(random, 0, (gint32)count)];
}

/* Prefers the project's own ids, because most changes to the library's are refused. */
static const char *any_id(GRand *random, const Project *project, const Registry *registry)
{
    const Named *named = NULL;
    for (int tries = 0; tries < 8 && (!named || source_is_library(project, named->place.source));
         tries++) {
        named = list_item(registry->list,
                          (guint)g_rand_int_range(random, 0, (gint32)registry->list->len + 1));
    }
    return named ? format("%s", named->id) : "nothing";
}

static Address any_address(GRand *random, const Project *project, ChangeKind kind)
{
    static const Element elements[] = {ELEMENT_TRAIT, ELEMENT_CHARACTER, ELEMENT_TRAIT,
                                       ELEMENT_MODEL, ELEMENT_POPULATION};
    const Registry *registries[] = {&project->traits, &project->characters, &project->traits,
                                    &project->models, &project->populations};
    int which = g_rand_int_range(random, 0, G_N_ELEMENTS(elements));
    which = kind >= CHANGE_LINK && kind <= CHANGE_REVERT ? 0 : which;
    which = kind == CHANGE_VALUE || kind == CHANGE_KEEP ? 1 : which;
    return (Address){elements[which], .id = any_id(random, project, registries[which])};
}

static Change any_change(GRand *random, const Project *project, int step)
{
    static const char *const texts[] = {"0.5",           "-0.25",  "70%",   "Tom & \"Jerry\" <3",
                                        "it's\ta\nline", "\u674e", "a + 1", NULL};
    Change change = {.kind = (ChangeKind)g_rand_int_range(random, 0, CHANGE_KIND_COUNT)};
    change.at = any_address(random, project, change.kind);
    change.other = any_id(random, project, &project->traits);
    change.text = any_of(random, texts, G_N_ELEMENTS(texts));
    const Field *fields = element_spec(change.at.element)->fields;
    gint32 field_count = 0;
    while (fields[field_count] != FIELD_END) {
        field_count++;
    }
    change.field = fields[g_rand_int_range(random, 1, field_count)];
    if (change.kind == CHANGE_ADD) {
        bool as_part = change.at.element == ELEMENT_POPULATION && g_rand_boolean(random);
        change.at.parts[0].element = as_part ? ELEMENT_NORMAL : 0;
        change.at.id = as_part ? change.at.id : format("%s_%d", change.at.id, step);
        change.other = as_part ? change.other : NULL;
    } else if (change.kind == CHANGE_RENAME) {
        change.text = format("renamed_%d", step);
    } else if (change.kind == CHANGE_PASTE) {
        change.text = "<mien version='1'><include href='library:pen'/><event id='knock'/>\n"
                      "<rule id='answer' on='knock'/></mien>";
    } else if (change.kind >= CHANGE_INCLUDE) {
        change.other = "pen";
        change.text = NULL;
    }
    return change;
}

static GPtrArray *save_and_read(Editing *editing)
{
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    editing_saved(editing, paths[0]);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_ptr_array_add(files, file_read(paths[i], 1 << 24, NULL));
    }
    return scratch_keep(files, (GDestroyNotify)g_ptr_array_unref);
}

static bool same_files(const GPtrArray *a, const GPtrArray *b)
{
    bool same = true;
    for (guint i = 0; i < a->len; i++) {
        same &= g_bytes_equal(a->pdata[i], b->pdata[i]);
    }
    return same;
}

/* An edit may cause errors in the content, but must never break a file's syntax. */
static void assert_files_are_sound(const Editing *editing)
{
    static const char *const unsound[] = {"[bad-xml]",           "[bad-csv]",
                                          "[raw-less-than]",     "[stray-text]",
                                          "[unknown-attribute]", "[unknown-element]"};
    const char *problems = problems_of(editing->compilation);
    for (size_t i = 0; i < G_N_ELEMENTS(unsound); i++) {
        assert_lacks(problems, unsound[i]);
    }
}

TEST_EACH(random_edits_undo_to_the_same_bytes, SEEDS)
{
    GRand *random = scratch_random(_i);
    write_project(_i);
    Editing *editing = editing_open(paths[0]);
    blob_of(editing->compilation);
    GPtrArray *before = save_and_read(editing);
    for (int step = 0; step < STEPS; step++) {
        Change change = any_change(random, editing->compilation->project, step);
        uint32_t errors = editing->compilation->project->diagnostics->errors;
        editing_try(editing, change);
        assert_files_are_sound(editing);
        if (change.kind == CHANGE_RENAME) {
            ck_assert_uint_eq(editing->compilation->project->diagnostics->errors, errors);
        }
    }
    GPtrArray *after = save_and_read(editing);
    int undone = 0;
    for (; document_undo_label(editing->document); undone++) {
        document_undo(editing->document);
    }
    ck_assert_int_ge(undone, STEPS / 4);
    ck_assert(!same_files(before, after));
    ck_assert(same_files(before, save_and_read(editing)));
    while (document_redo_label(editing->document)) {
        document_redo(editing->document);
    }
    ck_assert(same_files(after, save_and_read(editing)));
}
