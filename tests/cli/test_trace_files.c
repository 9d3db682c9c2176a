/* Tests a trace as a file: what it replaces, who may write it, and where it can be read. */
#include "tests/cli/trace_helpers.h"
#include "tests/support/playing.h"

#include <unistd.h>

/* Starts a run that would go on for hours, and waits until its trace has something to tell. */
#define START_LONG_RUN                                                                             \
    "mien run " TAVERN " --until 1000d --trace t.db >/dev/null & "                                 \
    "until mien why t.db --character bob --action shout >/dev/null 2>&1; do "                      \
    "kill -0 $! || exit 1; sleep 0.05; done; "

/* Root may write anything, so it runs a copy of the program as somebody else. */
static const char *unprivileged_mien(void)
{
    shell_ok("chmod 777 . && cp " MIEN_PROGRAM " " TAVERN " .");
    return geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups ./mien" : "./mien";
}

/* In blocks of 512 bytes: no room at all, room for the schema, and room for some of the play. */
static const int disk_sizes[] = {0, 300, 600};

TEST_EACH(the_old_trace_comes_back_whenever_the_disk_fills, G_N_ELEMENTS(disk_sizes))
{
    shell_ok("mien run " TAVERN " --trace t.db && cp t.db old.db");
    Run run = shell("(ulimit -f %d; mien run " TAVERN " --until 10d --sample 1 --trace t.db 2>&1 "
                    ">/dev/null) | cat",
                    disk_sizes[_i]);
    assert_contains(run.out, "cannot write 't.db'");
    ck_assert_str_eq(shell_ok("cmp t.db old.db && ls -A"), "old.db\nt.db\n");
}

TEST(a_read_only_trace_is_not_replaced)
{
    const char *mien = unprivileged_mien();
    shell_ok("%s run tavern.xml --trace t.db && cp t.db old.db && chmod 444 t.db", mien);
    Run run = shell("%s run tavern.xml --seed 2 --trace t.db --force", mien);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "Permission denied");
    shell_ok("cmp t.db old.db");
}

TEST(a_second_writer_is_refused_until_the_first_has_gone)
{
    Run run = shell(START_LONG_RUN "mien run " TAVERN " --trace ./t.db --force; echo $?; "
                                   "kill -9 $!; wait");
    ck_assert_str_eq(run.out, "2\n");
    assert_contains(run.err, "another run is writing it");
    ck_assert_str_eq(shell_ok("mien run " TAVERN " --trace t.db >/dev/null && ls -A"), "t.db\n");
}

TEST(an_interrupted_trace_opens_from_a_read_only_folder)
{
    const char *mien = unprivileged_mien();
    shell(START_LONG_RUN "kill -9 $!; wait");
    const char *copies[] = {"t.db t.db-wal t.db-shm", "t.db t.db-wal"};
    for (size_t i = 0; i < G_N_ELEMENTS(copies); i++) {
        Run run = shell("mkdir 'a #?' && cp %s 'a #?' && chmod -R a+rX,a-w 'a #?' && "
                        "%s why 'a #?/t.db' --character bob --action shout; "
                        "chmod u+w 'a #?'; rm -rf 'a #?'",
                        copies[i], mien);
        ck_assert_str_eq(run.err, "");
        assert_contains(run.out, "on the event insult");
    }
    /* This folds the log in, and leaves one file that is still marked as having one. */
    tamper("t.db", "SELECT 1 FROM run");
    Run run = shell("test ! -e t.db-wal && chmod a-w . t.db && "
                    "%s why t.db --character bob --action shout; chmod u+w .",
                    mien);
    assert_contains(run.out, "on the event insult");
}

TEST(a_view_is_harmless_beside_the_tables_and_refused_in_place_of_one)
{
    const char *endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";
    shell_ok("mien run " TAVERN " --trace t.db");
    tamper("t.db", format("CREATE VIEW mine AS %s SELECT i FROM n", endless));
    shell_ok("mien why t.db --character bob && mien report t.db --json");
    tamper("t.db", "ALTER TABLE entity RENAME TO real");
    tamper("t.db",
           format("CREATE VIEW entity AS %s SELECT real.* FROM n, real WHERE i < 0", endless));
    const char *readers[] = {"why t.db --character bob", "report t.db --json", "profile t.db"};
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
        Run run = shell("mien %s", readers[i]);
        ck_assert_int_eq(run.status, 1);
        assert_contains(run.err, "a view has taken the place of one of its tables");
    }
}
