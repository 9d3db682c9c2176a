#include "tests/bench/bench.h"

#include <stdlib.h>

int main(void)
{
    bool fine = bench_choose();
    fine &= bench_minds();
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
