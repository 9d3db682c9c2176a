/* The content that the tests of mien diff and mien tune start from. */
#ifndef TESTS_CLI_BALANCING_FISHERS_H
#define TESTS_CLI_BALANCING_FISHERS_H

#include "tests/support/content.h"
#include "tests/support/program.h"

/* Writes a copy of fishers.xml, edited by a script for sed. */
static inline void write_fishers(const char *path, const char *script)
{
    write_file("script.sed", script);
    shell_ok("sed -f script.sed '%s' > '%s'", SOURCE_ROOT "/tests/support/fishers.xml", path);
}

#endif
