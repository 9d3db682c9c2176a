/* `./dev soak` is the same at full size. */
#include "tests/support/content.h"
#include "tests/support/program.h"

TEST(a_small_town_soaks_for_half_an_hour)
{
    shell_ok("mien compile '" EXAMPLES_FOLDER "/village/village.xml' -o village.mien");
    const char *said = shell_ok("'" BUILD_ROOT "/tests/town/soak' village.mien 100 1800");
    assert_contains(said, "no leak");
    assert_lacks(said, " 0 with a partner");
    assert_lacks(said, " 0 returns");
}
