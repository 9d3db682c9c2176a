/* The escape room's puzzle panels. Training never uses seeds as small as these. */
#include "compiler/model/policy.h"
#include "playtest/sim/counts.h"
#include "tests/support/playing.h"

enum { SEEDS = 200, LEVELS = 5 };

static const Compilation *puzzle(char **without)
{
    CompileOptions options = {LIBRARY_FOLDER, .for_playtest = true, .without = without};
    return scratch_keep(compile_file(EXAMPLES_FOLDER "/escape_room/puzzle.xml", &options, NULL),
                        (GDestroyNotify)compilation_free);
}

static float cell(const Play *play, char name)
{
    return trait_in(play, "panel", format("grid.%c", name));
}

/* What follows two numbers by the paper's rule for the level. */
static float third_of(int level, float first, float second)
{
    if (level == LEVELS) {
        return first * second;
    }
    return level <= 2 ? 2 * second - first : second / first * second;
}

/* The number on the last tile tried must be what the grid calls for. */
static double tries_at(const Compilation *compilation, int level, uint64_t seed)
{
    g_autoptr(GArray) overrides = g_array_new(false, false, sizeof(Override));
    Override set = {{0, 0}, mien_id_of("secret.level"), (float)level};
    g_array_append_val(overrides, set);
    const Scenario *scenario = g_hash_table_lookup(compilation->project->scenarios.by_id, "puzzle");
    g_autoptr(Play) play =
        play_new(compilation, scenario, &(PlayOptions){seed, .overrides = overrides}, NULL);
    play_advance(play, MIEN_MAX_TIME, NULL);
    expect_that(third_of(level, cell(play, 'a'), cell(play, 'b')) == cell(play, 'c'), "a bad row");
    float answer = third_of(level, cell(play, 'g'), cell(play, 'h'));
    int right = 0;
    for (int tile = 1; tile <= 6; tile++) {
        const char *id = format("tile%d", tile);
        right +=
            trait_in(play, id, "tile.number") == answer && trait_in(play, id, "tile.tried") > 0;
    }
    expect_that(right == 1, "level %d, seed %d is not solved", level, (int)seed);
    return (double)count_of(play, scenario->tallies->pdata[0], NULL)->times;
}

static double mean_tries(const Compilation *compilation, int level)
{
    blob_of(compilation);
    double tries = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        tries += tries_at(compilation, level, seed);
    }
    return tries / SEEDS;
}

TEST_EACH(each_level_takes_under_two_tries, LEVELS)
{
    ck_assert_double_lt(mean_tries(puzzle(NULL), _i + 1), 2);
}

TEST(untrained_it_does_no_better_than_chance)
{
    char id[] = "puzzler";
    assert_near(mean_tries(puzzle((char *[]){id, NULL}), 3), 3.5, 0.4);
}

/* Each is one number on show, or the difference or ratio of two, and no rule gives the answer so.
 */
TEST(no_input_reads_a_secret_or_enough_numbers_to_check_an_answer)
{
    const Policy *policy = puzzle(NULL)->project->policies.list->pdata[0];
    for (guint i = 0; i < policy->inputs->len; i++) {
        const Expression *input = g_array_index(policy->inputs, Criterion, i).expression;
        ck_assert_uint_le(input->count, 3);
        for (uint32_t r = 0; r < input->read_count; r++) {
            const Trait *trait = input->reads[r];
            ck_assert(trait->form == MIEN_LEAF);
            ck_assert(g_str_has_prefix(trait->named.id, "grid.") ||
                      g_str_equal(trait->named.id, "tile.number"));
        }
        mien_opcode last = input->steps[input->count - 1].opcode;
        ck_assert(last == MIEN_OP_LOAD || last == MIEN_OP_SUBTRACT || last == MIEN_OP_DIVIDE);
    }
}
