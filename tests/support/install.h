/* Mien as a game's build meets it. */
#ifndef TESTS_INSTALL_H
#define TESTS_INSTALL_H

#include "tests/support/program.h"

/* Installs a build, moves the whole prefix to ./moved, and points pkg-config there. */
void install_from(const char *build);

/* Copies packaging/example to "./my game". */
void copy_example(void);

/* The folder holds the example, built. */
void assert_example_plays(const char *folder);

#endif
