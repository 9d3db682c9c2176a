/* Plays the deepest content that the compiler allows on a painted stack, and sees how much of the
 * paint is gone. */
#include "tests/support/saving.h"

#include <pthread.h>

enum { PAINTED = 1 << 20, PAINT = 0xa5, DEPTH = 60 };

/* The manual's figure. The address sanitizer pads every frame. */
#ifdef __SANITIZE_ADDRESS__
enum { STATED_STACK = 160 << 10 };
#else
enum { STATED_STACK = 40 << 10 };
#endif

/* These take eight levels of nesting in all. */
static const char *read_of(int trait)
{
    if (trait == 15 || trait == 30 || trait == 45) {
        return format("sum(ties, it.m.f%d)", trait);
    }
    return format(trait == 50 || trait == 55 ? "ann.m.f%d" : "f%d", trait);
}

/* `m.f0` is the top of a chain of formulas and offsets, and reads 1 once there is a ring of ties.
 * Everything that can run an expression reads it. */
static const char *deep_source(void)
{
    GString *text =
        scratch_string("<model id='m'><trait id='got' max='99'/><trait id='felt' max='99'/>"
                       "<trait id='sum' max='1e9' rate='f0 * (1 + now() / 1d)' start='f0'/>");
    for (int i = 0; i < DEPTH; i++) {
        g_string_append_printf(text, "<trait id='f%d' %s='%s'/>", i, i % 2 ? "offset" : "formula",
                               read_of(i + 1));
    }
    g_string_append_printf(text, "<trait id='f%d' start='1'/></model><archetype id='a0'/>", DEPTH);
    for (int i = 1; i < DEPTH; i++) {
        g_string_append_printf(text, "<archetype id='a%d' like='a%d'/>", i, i - 1);
    }
    g_string_append_printf(text,
                           "<role id='kin' inverse='kin'/><character id='ann' like='a%d'/>"
                           "<character id='tom' like='a%d'><tie to='ann' as='kin'/></character>",
                           DEPTH - 1, DEPTH - 1);
    g_string_append(
        text, "<choice id='c' target='character'><option id='o'><consider input='m.f0'/></option>"
              "</choice><goal id='g' wants='m.got at least 3'/>"
              "<action id='get' weight='0' target='character' duration='5 * m.f0'>"
              "<require that='m.f0 above 0' throughout='true'/><consider input='m.f0'/>"
              "<effect add='m.f0' to='m.got'/><effect add='m.f0' to='m.felt' each='ties'/>"
              "<effect add='m.f0' to='m.felt' at='interrupted'/></action>"
              "<rule on='get' as='actor target' if='m.f0 above 0'>"
              "<effect add='m.f0' to='m.sum'/></rule>"
              "<rule id='w' when='m.f0 above 0'><effect add='m.f0' to='m.felt'/></rule>");
    return text->str;
}

typedef struct Session {
    const Compilation *compilation;
    char *memory;
    uint64_t memory_size;
    char save[1 << 16];
    const char *top; /* of the stack, as the session began */
    int failures;
    float got;
} Session;

static void check(Session *session, mien_status status)
{
    session->failures += status != MIEN_OK;
}

static void play_minds(Session *session, mien_world *world, mien_entity tom, mien_entity ann)
{
    mien_decision decision;
    mien_activity activity;
    uint32_t count = 0;
    uint64_t size = 0;
    check(session, mien_explain(world, tom, mien_id_of("c"), ann, &decision, NULL, 0, &count));
    check(session, mien_explain_mind(world, tom, &activity, NULL, 0, &count));
    check(session, mien_step_to(world, 7 * MIEN_SECOND));
    check(session, mien_skip_to(world, 20 * MIEN_SECOND));
    check(session, mien_force(world, tom, mien_id_of("get"), ann));
    check(session, mien_save(world, tom, session->save, sizeof session->save, &size));
    check(session, mien_despawn(world, tom));
    check(session, mien_skip_to(world, 40 * MIEN_SECOND));
    check(session, mien_restore_entity(world, session->save, size, &tom, NULL));
    check(session, mien_set_pace(world, tom, 0));
    check(session, mien_step_to(world, 41 * MIEN_SECOND));
    check(session, mien_save(world, MIEN_WORLD, session->save, sizeof session->save, &size));
    check(session, mien_restore(world, session->save, size, NULL));
    check(session, mien_get(world, tom, mien_id_of("m.got"), &session->got));
}

/* It calls nothing but the runtime, so that only the runtime's stack is measured. */
static void *play_session(void *data)
{
    Session *session = data;
    session->top = __builtin_frame_address(0);
    size_t size = 0;
    const void *bytes = g_bytes_get_data(session->compilation->bytes, &size);
    const mien_blob *blob = NULL;
    mien_world *world = NULL;
    mien_entity cast[2] = {0};
    check(session, mien_blob_open(bytes, size, &blob, NULL));
    check(session, mien_world_create(blob, NULL, session->memory, session->memory_size, &world));
    for (int i = 0; i < 2; i++) {
        check(session, mien_spawn(world, mien_id_of(i ? "ann" : "tom"), &cast[i]));
        check(session, mien_place(world, cast[i], &(mien_body){{0}, {0}}));
    }
    play_minds(session, world, cast[0], cast[1]);
    return NULL;
}

TEST(the_deepest_content_needs_no_more_stack_than_is_stated)
{
    Session *session = scratch_keep(g_new0(Session, 1), g_free);
    session->compilation = try_body(deep_source());
    assert_ok(mien_world_size(blob_of(session->compilation), NULL, &session->memory_size));
    session->memory = scratch_keep(g_malloc(session->memory_size), g_free);
    unsigned char *stack = scratch_keep(g_aligned_alloc(1, PAINTED, 4096), g_aligned_free);
    memset(stack, PAINT, PAINTED);

    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    ck_assert_int_eq(pthread_attr_setstack(&attributes, stack, PAINTED), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, play_session, session), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    ck_assert_int_eq(session->failures, 0);
    ck_assert_float_eq(session->got, 3);

    const unsigned char *lowest = stack;
    while (*lowest == PAINT) {
        lowest++;
    }
    long used = session->top - (const char *)lowest;
    ck_assert_msg(used > 0 && used <= STATED_STACK, "the runtime used %ld bytes of stack", used);
}
