/* Puzzles whose shortest solutions are known. Each file's scenario expects that many moves. */
#include "tests/support/program.h"

static const char *const puzzles[] = {"sussman", "river", "hanoi", "errand"};

TEST_EACH(a_puzzle_is_solved_in_the_fewest_moves, G_N_ELEMENTS(puzzles))
{
    const char *path = format("%s/tests/runtime/plan/puzzles/%s.xml", SOURCE_ROOT, puzzles[_i]);
    assert_contains(shell_ok("mien test '%s'", path), "1 passed, 0 failed");
}
