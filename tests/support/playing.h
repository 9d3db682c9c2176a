/* Scenarios in the world of tavern.xml. Everything lasts until the test ends. */
#ifndef TESTS_PLAYING_H
#define TESTS_PLAYING_H

#include "playtest/sim/expectations.h"
#include "tests/support/content.h"

#define TAVERN SOURCE_ROOT "/tests/support/tavern.xml"

/* Writes game.xml, which has the tavern and `body`, and compiles it for a playtest. */
Compilation *try_tavern(const char *body);

/* A scenario called "test" that is like the tavern's room, where Ann is at (0, 0) and Bob at
 * (10, 0) for 30 seconds. */
char *in_room(const char *children);

/* These fail the test on any diagnostic. The first plays nothing yet. */
Play *play_begun(const Compilation *compilation, const char *id, const PlayOptions *options);
Play *play_room(const char *children);

void play_seconds(Play *play, double until);
const PlayEntity *entity_called(const Play *play, const char *id);
float trait_in(const Play *play, const char *id, const char *trait);

/* Plays the room, and gives how its last expectation failed, or "" if it held. */
const char *failure_in_room(const char *children);

/* Appends a line to `log` for every notice of the kinds in `notices`. */
Observer log_observer(GString *log, uint32_t notices);

#endif
