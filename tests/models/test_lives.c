/* Sixteen characters who are given only a type lead sixteen different lives. */
#include "tests/support/library.h"
#include "tests/support/program.h"

#define FOLDER EXAMPLES_FOLDER "/lives"
#define LIVES "'" FOLDER "/lives.xml'"

#ifdef SANITIZED
enum { SEEDS = 1 };
#else
enum { SEEDS = 2 };
#endif

static const char *const cast[TYPE_COUNT] = {"edda",  "rafe", "molly",  "zoe", "victor", "felix",
                                             "grace", "juno", "walter", "kit", "hannah", "lark",
                                             "ada",   "theo", "iris",   "wren"};

/* Places and actions. */
static const char *const pastimes[] = {"library", "tavern", "hall",   "garden", "almshouse", "tidy",
                                       "work",    "paint",  "ramble", "box",    "call_home"};
enum { LIBRARY, TAVERN, HALL, GARDEN, ALMSHOUSE, TIDY, PASTIME_COUNT = G_N_ELEMENTS(pastimes) };

/* How often someone took up each pastime. */
typedef struct Week {
    int counts[PASTIME_COUNT];
} Week;

/* A line for each act: who, and the place or else the action. */
static const char *acts_with(const char *options)
{
    return shell_ok(
        "mien run " LIVES " --json %s | sed -n -E '/\"kind\":\"perform\"/{"
        "s/\"indulge\",\"target\"://; s/.*\"actor\":\"(\\w+)\",\"action\":\"(\\w+)\".*/\\1 \\2/p}'",
        options);
}

static Week week_of(const char *acts, const char *who)
{
    Week week = {{0}};
    for (int i = 0; i < PASTIME_COUNT; i++) {
        const char *line = format("%s %s\n", who, pastimes[i]);
        for (const char *at = strstr(acts, line); at; at = strstr(at + 1, line)) {
            week.counts[i]++;
        }
    }
    return week;
}

static int difference(Week a, Week b)
{
    int total = 0;
    for (int i = 0; i < PASTIME_COUNT; i++) {
        total += ABS(a.counts[i] - b.counts[i]);
    }
    return total;
}

TEST(the_week_meets_its_expectations_and_everything_in_it_happens)
{
    Run run = shell("mien test " LIVES " --seeds %d", SEEDS);
    ck_assert_msg(run.status == 0, "%.1500s%.500s", run.out, run.err);
    ck_assert_str_eq(run.err, "");
    assert_lacks(run.out, "never fired: ");
}

TEST(any_two_differ_by_more_than_one_differs_between_seeds)
{
    const char *acts = acts_with("--seed 1");
    const char *again = acts_with("--seed 2");
    int closest = G_MAXINT;
    int by_chance = 0;
    for (int a = 0; a < TYPE_COUNT; a++) {
        Week week = week_of(acts, cast[a]);
        by_chance += difference(week, week_of(again, cast[a]));
        for (int b = 0; b < a; b++) {
            closest = MIN(closest, difference(week, week_of(acts, cast[b])));
        }
    }
    g_info("the closest two differ by %d acts, and two seeds by %.1f", closest,
           (double)by_chance / TYPE_COUNT);
    ck_assert_int_ge(closest, 15);
    ck_assert_int_gt(closest, 2 * by_chance / TYPE_COUNT);
}

/* Each turns one letter of Ada, an INTJ. */
static const struct {
    const char *set;
    int pastime;
    int sign;
} letters[] = {{"ei=-0.4", TAVERN, 1},
               {"sn=-0.4", LIBRARY, -1},
               {"tf=0.4", ALMSHOUSE, 1},
               {"jp=0.4", TIDY, -1}};

TEST(changing_one_scale_changes_the_week)
{
    Week usual = week_of(acts_with(""), "ada");
    for (size_t i = 0; i < G_N_ELEMENTS(letters); i++) {
        Week changed = week_of(acts_with(format("--set ada:mbti.%s", letters[i].set)), "ada");
        int change = changed.counts[letters[i].pastime] - usual.counts[letters[i].pastime];
        ck_assert_msg(letters[i].sign * change >= 5, "%s moves %s by %d", letters[i].set,
                      pastimes[letters[i].pastime], change);
    }
}

TEST(the_cast_is_types_alone_and_no_behaviour_reads_a_type)
{
    ck_assert_str_eq(shell_ok("xmllint --xpath 'count(//character[@like][not(*)])' " LIVES),
                     "16\n");
    assert_lacks(read_file(FOLDER "/pastimes.xml", NULL), "mbti");
    assert_lacks(read_file(FOLDER "/upsets.xml", NULL), "mbti");
    shell_ok("mien check '" FOLDER "/pastimes.xml' '" FOLDER "/upsets.xml'");
}
