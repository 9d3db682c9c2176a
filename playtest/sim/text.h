/* Formats the names, times and sentences of a playtest. Free each `char *` with g_free. */
#ifndef PLAYTEST_SIM_TEXT_H
#define PLAYTEST_SIM_TEXT_H

#include "compiler/source/number.h"
#include "playtest/sim/play.h"

/* Formats a time as 1:05.2, or past an hour as 26:01:05.2. Tenths are rounded down. */
NumberText clock_text(mien_time time);

/* Reads that form, or a number of seconds with or without a unit. */
bool clock_parse(const char *text, mien_time *time);

/* Returns "once", "twice", "3 times" and so on. */
NumberText times_text(uint64_t times);

/* Appends a space and the argument, quoted if a shell would need that. */
void append_argument(GString *command, const char *argument);

char *area_name(const Area *area);

/* Puts names in place of {actor} and {target}. A null name becomes "someone". */
char *fill_names(const char *story, const char *actor, const char *target);
char *fill_story(const char *story, const PlayEntity *actor, const PlayEntity *target);

/* The word for a kind of notice: "start", "join" and so on. */
const char *notice_word(uint32_t kind);

/* The word for a kind of part, and a line such as "-3 Ate without a table, by ann, 59:50.0 left".
 * `kind` is such a word, and `by` may be null. */
const char *part_word(mien_part_kind kind);
char *part_text(const char *kind, const char *name, double amount, const char *by, mien_time left);

/* The line of a MIEN_SAY, and its text with the names filled in. */
const Option *said_option(const Play *play, const mien_notice *notice);
char *said_text(const Play *play, const mien_notice *notice);

/* In a replay, the ids of these two are the causes of what the game did, and of an action that was
 * under way in a save. */
#define CAUSE_GAME "the game"
#define CAUSE_SAVE "a save"

/* These return the id of a notice's `what` or `cause`, or null if it has none. */
const char *notice_what(const Play *play, const mien_notice *notice);
const char *notice_cause(const Play *play, const mien_notice *notice);

/* What follows "to" in a sentence about an action, such as "shout at {target}". */
char *action_phrase(const Behaviour *action);

/* Makes a story for an action or event that has none. */
char *make_story(const Project *project, const Named *named, bool has_actor, bool has_target);

/* An action or event as a sentence: its `story`, or else one made from its name. */
char *act_sentence(const Play *play, const mien_notice *notice);

#endif
