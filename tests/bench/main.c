#include "tests/bench/bench.h"

#include <stdlib.h>

int main(void)
{
    return bench_choose() ? EXIT_SUCCESS : EXIT_FAILURE;
}
