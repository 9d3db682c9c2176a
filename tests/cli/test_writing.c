/* Tests every option that writes a file. The options are found by trying each one that --help
 * lists, so a new one is tested without being named here. */
#include "tests/support/content.h"
#include "tests/support/program.h"

#include <unistd.h>

#define FOREIGN "Notes of my own\n"

/* The least that each command needs in order to run, in each of its formats. */
static const char *const invocations[] = {
    "check game.xml",
    "compile game.xml -o spare.mien",
    "show game.xml",
    "run game.xml",
    "test game.xml --seeds 1",
    "replay game.mrec",
    "why t.db --character ivy",
    "report t.db --json",
    "profile t.db",
    "train learn.xml --policy p --steps 1 -o spare.xml",
    "diff game.xml game.xml",
    "tune game.xml --vary hum.weight --seeds 1",
    "tune game.xml --vary hum.weight --seeds 1 --plot --tries 2",
    "new folder",
    "correlate game.xml --population all --count 20",
    "fit game.xml targets.csv --population all --count 50",
    "export game.xml --format csv",
    "export game.xml --format dot",
    "export game.xml --format emotionml",
    "import words.emotionml",
    "schema",
    "schema --markdown",
};

static void write_recording(void)
{
    static char buffer[1 << 16];
    uint32_t size = 0;
    Actor ivy = actor_from(blob_of(try_file("game.xml")), "ivy");
    assert_ok(mien_start_recording(ivy.world, buffer, sizeof buffer, MIEN_RECORD_ALL));
    pass_seconds(ivy, 1);
    assert_ok(mien_drain_recording(ivy.world, &size));
    write_bytes("game.mrec", buffer, size);
}

static void write_inputs(void)
{
    write_file("game.xml",
               wrapped("<model id='m' aspect='emotion'><trait id='a'/><trait id='b'/></model>"
                       "<model id='t'><trait id='c'/></model>"
                       "<population id='all'><normal trait='m.a m.b t.c' sd='0.3'/></population>"
                       "<character id='ivy' name='Ivy, \"the bold\"'/>"
                       "<action id='hum' duration='1'/>"
                       "<scenario id='s' length='1'><spawn who='ivy'/>"
                       "<expect happens='hum'/></scenario>"));
    write_file(
        "learn.xml",
        wrapped("<model id='m'><trait id='a'/></model><character id='ivy'/>"
                "<action id='sit'/><action id='hop'/><policy id='p' actions='sit hop' units='2'>"
                "<input value='m.a'/><reward on='hop' amount='1'/><train scenario='s'/></policy>"
                "<scenario id='s' length='8' beat='1' step='1'><spawn who='ivy'/></scenario>"));
    write_file("targets.csv", "trait,m.a\nt.c,0.5\n");
    write_file("words.emotionml",
               "<emotionml version='1.0' xmlns='http://www.w3.org/2009/10/emotionml'>"
               "<vocabulary type='category' id='v'><item name='glad-ish'><info>Glad</info></item>"
               "<item name='sad'/></vocabulary></emotionml>");
    shell_ok("mien run game.xml --trace t.db");
    write_recording();
}

static char **words_of(const char *text)
{
    return scratch_keep(g_strsplit_set(text, " \n", -1), (GDestroyNotify)g_strfreev);
}

TEST(every_command_is_walked)
{
    char **names = words_of(shell_ok("mien --help | sed -n 's/^  \\([a-z][a-z]*\\) .*/\\1/p'"));
    ck_assert_uint_gt(g_strv_length(names), 10);
    for (char **name = names; **name; name++) {
        bool is_walked = false;
        for (size_t i = 0; i < G_N_ELEMENTS(invocations); i++) {
            is_walked |= strcmp(words_of(invocations[i])[0], *name) == 0;
        }
        ck_assert_msg(is_walked, "add 'mien %s' to the invocations in this file", *name);
    }
}

static const char *listing(void)
{
    return shell_ok("ls -A | grep -v '^spare'; cksum out");
}

/* A limit of zero on the size of files stands in for a full disk. */
static void assert_fails_for_room(const char *command)
{
    const char *before = listing();
    Run run = shell("(ulimit -f 0; %s 2>&1 >/dev/null; echo \"status $?\") | cat", command);
    ck_assert_msg(strstr(run.out, "cannot write") && strstr(run.out, "status 2"), "%s: %s", command,
                  run.out);
    ck_assert_str_eq(listing(), before);
}

/* `command` ends with the option, and has just written `out`. */
static void assert_guarded(const char *command)
{
    bool needs_room = shell("test -s out").status == 0;
    /* What it wrote is its own kind, even with other bytes, as in a checkout on Windows. */
    shell_ok("if grep -qI '' out; then sed -i 's/$/\\r/' out; else echo >> out; fi; %s out",
             command);

    write_file("out", FOREIGN);
    const char *before = listing();
    Run run = shell("%s out", command);
    ck_assert_msg(run.status == 2, "%s replaced a foreign file", command);
    assert_contains(run.err, "a file that starts \"Notes of my own\"");
    assert_contains(run.err, "--force");
    ck_assert_str_eq(listing(), before);

    if (needs_room) {
        assert_fails_for_room(format("%s out --force", command));
        assert_fails_for_room(format("%s new", command));
        run = shell("%s /dev/full", command);
        ck_assert_msg(run.status == 2 && strstr(run.err, "No space"), "%s: %s", command, run.err);
    }
    shell_ok("%s out --force && ! grep -q Notes out", command);
}

TEST_EACH(an_output_spares_a_foreign_file_and_survives_a_full_disk, G_N_ELEMENTS(invocations))
{
    write_inputs();
    const char *invocation = invocations[_i];
    const char *help = shell_ok("mien %s --help", invocation);
    write_file("help", help);
    int writers = 0;
    for (char **option = words_of(shell_ok("grep -o -- '--[a-z-]*=' help | tr -d ="));
         *option && **option; option++) {
        const char *command = format("mien %s %s", invocation, *option);
        if (shell("rm -f out; %s out; test -e out", command).status == 0) {
            assert_guarded(command);
            writers++;
        }
    }
    ck_assert_int_eq(writers > 0, strstr(help, "--force") != NULL);
}

/* Files that people write by hand, in the very formats that Mien writes. */
static const char *const lookalikes[][2] = {
    {"compile game.xml -o g.mien --header", "#ifndef GAME_H\n#define GAME_H\n#endif\n"},
    {"compile game.xml -o g.mien --csharp", "// <auto-generated/>\nclass Other {}\n"},
    {"compile game.xml -o g.mien --depfile", "game: \\\n  game.o\n\tcc -o game game.o\n"},
    {"report t.db -o", "<!DOCTYPE html>\n<html><title>My site</title></html>\n"},
    {"export game.xml --format csv -o", "id,name,m.a,m.b\nodo,Odo,0.5,\n"},
    {"export game.xml --format csv -o", "id,name,like,m.a\nodo,Odo,ivy,0.5\n"},
    {"export game.xml --format dot -o", "digraph traits { a -> b }\n"},
    {"export game.xml --format emotionml -o", "<emotionml version='1.0'><vocabulary/></emotionml>"},
    {"correlate game.xml --population all -o", "trait,m.a,m.b\nt.c,0.35,-0.2\n"},
    {"import words.emotionml -o",
     "<?xml version=\"1.0\"?>\n<mien version=\"1\"><model id=\"v\" source=\"EmotionML w#v\">"
     "<trait id=\"sad\" half-life=\"20\"/></model></mien>"},
    {"fit game.xml targets.csv --population all --count 50 -o", "<mien version='1'/>"},
    {"tune game.xml --vary hum.weight -o", "<mien version='1'><override action='hum'/></mien>"},
    {"diff game.xml game.xml -o", "## Changes\n"},
    {"schema -o", "<?xml version=\"1.0\"?>\n<xs:schema/>"},
};

TEST_EACH(work_by_hand_is_not_taken_for_an_output, G_N_ELEMENTS(lookalikes))
{
    write_inputs();
    write_file("mine", lookalikes[_i][1]);
    Run run = shell("mien %s mine", lookalikes[_i][0]);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "'mine' is not ");
    ck_assert_str_eq(read_file("mine", NULL), lookalikes[_i][1]);
}

static const char *const strays[] = {"test game.xml --junit", "compile game.xml -o",
                                     "export game.xml --format emotionml -o"};

TEST_EACH(an_output_is_not_put_where_the_project_would_read_it_as_a_source, G_N_ELEMENTS(strays))
{
    write_file("game.xml", wrapped("<model id='m' aspect='emotion'><trait id='a'/></model>"
                                   "<character id='x'/><scenario id='s' length='1'/>"
                                   "<include href='parts'/>"));
    Run run = shell("mkdir parts && mien %s ./parts/out.xml --force", strays[_i]);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "the project includes its folder");
    shell_ok("mien %s parts/out.txt && mien %s out.xml && mien check game.xml", strays[_i],
             strays[_i]);
}

TEST(a_refusal_names_what_is_there_and_not_even_force_replaces_an_input)
{
    write_inputs();
    assert_contains(shell("mien test --junit learn.xml game.xml").err,
                    "'learn.xml' is not a JUnit report but a Mien source");
    assert_contains(shell("mien compile game.xml -o t.db").err, "is not a blob but a trace");
    const char *before = read_file("game.xml", NULL);
    ck_assert_int_eq(shell("mien compile game.xml -o game.xml --force").status, 2);
    ck_assert_int_eq(shell("mien run game.xml --trace game.xml --force").status, 2);
    ck_assert_int_eq(shell("mien schema -o missing/../game.xml").status, 2);
    ck_assert_str_eq(read_file("game.xml", NULL), before);
}

TEST(one_refused_output_keeps_the_others_from_being_written)
{
    write_inputs();
    write_file("G.cs", FOREIGN);
    ck_assert_int_eq(shell("mien compile game.xml -o g.mien --header g.h --csharp G.cs").status, 2);
    ck_assert_int_eq(shell("mien compile game.xml -o /dev/full --header g.h").status, 2);
    shell_ok("test ! -e g.h -a ! -e g.mien");
}

TEST(an_output_with_the_same_bytes_is_left_alone)
{
    write_inputs();
    g_unsetenv("MAKELEVEL");
    const char *compile =
        "mien compile game.xml -o g.mien --header g.h --csharp g.cs --depfile g.d";
    const char *before =
        shell_ok("%s && touch -d 2001-01-01 g.* && stat -c '%%i %%Y' g.*", compile);
    ck_assert_str_eq(shell_ok("%s && stat -c '%%i %%Y' g.*", compile), before);
    ck_assert_str_eq(shell_ok("sed -i 's/0.3/0.4/' game.xml && %s && find g.* -mtime -1", compile),
                     "g.mien\n");
}

static const char *const writers[] = {"mien compile game.xml -o", "mien run game.xml --trace"};

TEST_EACH(links_owners_and_permissions_are_kept, G_N_ELEMENTS(writers))
{
    write_inputs();
    const char *write = writers[_i];
    shell_ok("mkdir far && ln -s far/hop link && ln -s ../real far/hop && %s link && "
             "test -L link -a -L far/hop -a -s real",
             write);
    const char *owner = geteuid() == 0 ? "12:34" : format("%u:%u", geteuid(), getegid());
    shell_ok("chmod 640 real && chown %s real && echo >> real && cp real old && %s link && "
             "! cmp -s real old",
             owner, write);
    ck_assert_str_eq(shell_ok("stat -c '%%u:%%g %%a' real"), format("%s 640\n", owner));
    shell_ok("ln real twin && cp old real && %s link && test real -ef twin && ! cmp -s twin old",
             write);
    shell_ok("cp old real && ! (ulimit -f 0; %s link) && cmp twin old", write);
}

TEST(pipes_and_open_files_are_written_through)
{
    write_inputs();
    const char *cast = shell_ok("mien export game.xml");
    ck_assert_str_eq(shell_ok("echo first > log && mien export game.xml -o /dev/stdout >> log && "
                              "mien export game.xml -o /dev/fd/3 3>> log && cat log"),
                     format("first\n%s%s", cast, cast));
    shell_ok("mkfifo pipe; cat pipe > piped.db & mien run game.xml --trace pipe && wait");
    ck_assert_str_eq(shell_ok("mien why piped.db --character ivy"),
                     shell_ok("mien why t.db --character ivy"));
}

TEST(a_value_may_be_joined_to_its_letter)
{
    write_inputs();
    shell_ok("mien test game.xml -j1 --seeds 1 && mien compile game.xml -og.mien --header -o.h && "
             "test -s g.mien -a -s ./-o.h");
}
