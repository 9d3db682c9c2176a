#include "tests/support/content.h"

#include <math.h>

const char *const TWO_MODELS =
    "<model id='facets'><trait id='outgoing'/><trait id='independent'/><trait id='open'/></model>"
    "<model id='big5'><trait id='extraversion'>"
    "<link to='facets.outgoing' weight='0.7'/><link to='facets.independent' weight='0.3'/>"
    "</trait></model>"
    "<model id='jung'><trait id='ei'>"
    "<link to='facets.outgoing' weight='-0.6'/><link to='facets.open' weight='-0.4'/>"
    "</trait></model>";

static const CompileOptions options = {LIBRARY_FOLDER, .unsaved = NULL};

char *wrapped(const char *body)
{
    return format("<mien version='1'>\n%s\n</mien>\n", body);
}

Compilation *try_file(const char *path)
{
    Compilation *compilation = compile_file(path, &options, NULL);
    ck_assert_msg(compilation != NULL, "cannot read %s", path);
    return scratch_keep(compilation, (GDestroyNotify)compilation_free);
}

Compilation *try_body(const char *body)
{
    const char *text = wrapped(body);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return scratch_keep(compile_bytes("main.xml", bytes, &options),
                        (GDestroyNotify)compilation_free);
}

char *problems_of(const Compilation *compilation)
{
    GString *all = scratch_string("");
    FOR_EACH (const Diagnostic, diagnostic, compilation->project->diagnostics->list) {
        ck_assert_msg(diagnostic->hint && *diagnostic->hint, "no hint: %s", diagnostic->message);
        g_autofree char *text = diagnostic_format(diagnostic);
        g_string_append(all, text);
    }
    return all->str;
}

static bool is_from_lint(Code code)
{
    return code == CODE_RULED_OUT || code == CODE_UNINTERRUPTIBLE || code == CODE_WRONG_SORT ||
           code == CODE_RESERVED_ID || code == CODE_ZERO_DIVISOR;
}

const mien_blob *blob_of(const Compilation *compilation)
{
    bool is_sound = compilation->blob != NULL;
    FOR_EACH (const Diagnostic, diagnostic, compilation->project->diagnostics->list) {
        is_sound &= is_from_lint(diagnostic->code);
    }
    ck_assert_msg(is_sound, "%.1500s", problems_of(compilation));
    return compilation->blob;
}

const mien_blob *compile_body(const char *body)
{
    return blob_of(try_body(body));
}

const Diagnostic *only_problem(const Compilation *compilation, const char *code, const char *part)
{
    const GPtrArray *list = compilation->project->diagnostics->list;
    const char *text = problems_of(compilation);
    ck_assert_msg(list->len == 1, "wanted one [%s], got %u:\n%.1500s", code, list->len, text);
    const Diagnostic *diagnostic = list->pdata[0];
    ck_assert_msg(strcmp(code_text(diagnostic->code), code) == 0, "wanted [%s]:\n%s", code, text);
    const char *said = format("%s\n%s", diagnostic->message, diagnostic->hint);
    assert_contains(said, part);
    ck_assert((compilation->blob == NULL) == (diagnostic->severity == SEVERITY_ERROR));
    return diagnostic;
}

void assert_same_blob(const Compilation *a, const Compilation *b)
{
    blob_of(a);
    blob_of(b);
    ck_assert_msg(g_bytes_equal(a->bytes, b->bytes), "the blobs differ");
}

mien_world *world_with(const mien_blob *blob, const mien_world_def *def)
{
    OwnedWorld owned;
    assert_ok(owned_world_init(&owned, blob, def));
    scratch_keep(owned.memory, g_free);
    return owned.world;
}

Actor actor_from(const mien_blob *blob, const char *character)
{
    return actor_beside((Actor){blob, world_with(blob, NULL), 0}, character);
}

Actor actor_beside(Actor other, const char *character)
{
    assert_ok(mien_spawn(other.world, mien_id_of(character), &other.entity));
    return other;
}

/* Not ck_assert, which writes to a file each time that it passes: these run in tight loops. */
static void expect_ok(mien_status status, const char *subject)
{
    if (status != MIEN_OK) {
        ck_abort_msg("%s: %s", subject, mien_status_text(status));
    }
}

float value_of(Actor actor, const char *trait)
{
    float value = 0;
    expect_ok(mien_get(actor.world, actor.entity, mien_id_of(trait), &value), trait);
    return value;
}

void set_value(Actor actor, const char *trait, double value)
{
    expect_ok(mien_set(actor.world, actor.entity, mien_id_of(trait), (float)value), trait);
}

void add_value(Actor actor, const char *trait, double amount)
{
    expect_ok(mien_add(actor.world, actor.entity, mien_id_of(trait), (float)amount), trait);
}

void pass_seconds(Actor actor, double seconds)
{
    mien_time now = 0;
    expect_ok(mien_now(actor.world, &now), "now");
    expect_ok(mien_step_to(actor.world, now + llround(seconds * MIEN_SECOND)), "step");
}

const char *choice_about(Actor actor, const char *choice, mien_entity target)
{
    mien_decision decision;
    mien_info info = {.size = sizeof info, .text = ""};
    expect_ok(mien_choose(actor.world, actor.entity, mien_id_of(choice), target, &decision),
              choice);
    if (decision.option) {
        expect_ok(mien_blob_describe(actor.blob, MIEN_KIND_OPTION, decision.option, &info), choice);
    }
    return info.text;
}

const char *choice_of(Actor actor, const char *choice)
{
    return choice_about(actor, choice, 0);
}
