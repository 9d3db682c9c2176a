/* The signals of things and characters. The world has each of them too, with the entity first. */
#include "entity.h"

/* clang-format off */
#define STATUS_SIGNALS(S) \
    S("status_applied", "It, or its tie to another, has gained a stack of a status.", \
      REQUIRED(NAME, "status"), REQUIRED(ENTITY, "other"), REQUIRED(INT, "stacks")) \
    S("status_removed", "It, or its tie to another, has lost a status or a stack of one.", \
      REQUIRED(NAME, "status"), REQUIRED(ENTITY, "other"), REQUIRED(INT, "stacks"))

#define CHARACTER_SIGNALS(S) \
    S("action_started", \
      "Walk to within reach of the target, unless action_performing follows at once.", \
      REQUIRED(NAME, "action"), REQUIRED(ENTITY, "target"), REQUIRED(FLOAT, "reach")) \
    S("action_joined", "It has agreed to be another's partner, and should wait for them.", \
      REQUIRED(NAME, "action"), REQUIRED(ENTITY, "partner")) \
    S("action_performing", "It has arrived. Play the action, which takes this many seconds.", \
      REQUIRED(NAME, "action"), REQUIRED(ENTITY, "target"), REQUIRED(FLOAT, "seconds")) \
    S("action_ended", "Stop. One of these follows each action_started and action_joined.", \
      REQUIRED(NAME, "action"), REQUIRED(ENTITY, "target"), REQUIRED(OUTCOME, "outcome")) \
    S("action_refused", "The target would not take part, so the action never started.", \
      REQUIRED(NAME, "action"), REQUIRED(ENTITY, "target")) \
    S("goal_abandoned", "A goal made no progress, and is set aside for a time.", \
      REQUIRED(NAME, "goal"), REQUIRED(ENTITY, "target")) \
    S("line_said", "It speaks. The text has its names filled in, and the line is its key.", \
      REQUIRED(STRING, "text"), REQUIRED(ENTITY, "target"), REQUIRED(FLOAT, "seconds"), \
      REQUIRED(NAME, "line"))

#define OWN(name, help, ...) {name, VOID, {__VA_ARGS__}, help, NULL},
#define RELAYED(name, help, ...) {name, VOID, {REQUIRED(ENTITY, "entity"), __VA_ARGS__}, help, NULL},

const Method status_signals[] = {STATUS_SIGNALS(OWN) {0}};
const Method character_signals[] = {CHARACTER_SIGNALS(OWN) {0}};
const Method world_signals[] = {
    CHARACTER_SIGNALS(RELAYED)
    STATUS_SIGNALS(RELAYED)
    OWN("event_happened", "The game, an action or a rule has sent an event.",
        REQUIRED(NAME, "event"), REQUIRED(ENTITY, "actor"), REQUIRED(ENTITY, "target"),
        REQUIRED(FLOAT, "amount"))
    {0},
};
/* clang-format on */
