/* Hot reload: carries a running play over to edited content. */
#ifndef PLAYTEST_SIM_RELOAD_H
#define PLAYTEST_SIM_RELOAD_H

#include "playtest/sim/play.h"

/* The play must have begun. Its world is saved and restored into the new blob, and any edit to how
 * the cast starts is applied to those who are present. Pointers to its entities become invalid. The
 * old compilation must outlive the call. After an error the play cannot go on. */
bool play_reload(Play *play, const Compilation *compilation, const Scenario *scenario,
                 GError **error);

#endif
