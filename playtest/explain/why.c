/* Finds the decision that a question is about. */
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "playtest/explain/why_private.h"
#include "playtest/sim/text.h"
#include "playtest/trace/pack/unpack.h"

#include <math.h>

/* A story gives times in tenths of a second, rounded down. */
#define TENTH (MIEN_SECOND / 10)

/* Prefers what happened in the tenth of a second that starts at ?2, then the latest before it, then
 * the earliest after it. */
#define NEAREST_FIRST                                                                              \
    " ORDER BY CASE WHEN time < ?2 THEN 1 WHEN time < ?2 + ?3 THEN 0 ELSE 2 END, abs(time - ?2),"  \
    " number DESC LIMIT 1"

void answer_free(Answer *answer)
{
    g_ptr_array_unref(answer->lists);
    pool_free(answer->pool);
    g_free(answer);
}

/* ---- Names ----------------------------------------------------------------------------------- */

/* Looks for an id among the rows of `sql`, each of which is a number and an id. Returns the number,
 * or zero with an error. */
static int64_t find_id(const Inquiry *inquiry, const char *sql, const char *noun, const char *id,
                       GError **error)
{
    Suggestion suggestion = {.wanted = id};
    sqlite3_stmt *row = database_query(inquiry->trace, sql, "");
    while (database_next(inquiry->trace, row)) {
        const char *known = column_word(inquiry, row, 1);
        if (same_id(known, id)) {
            return MAX(sqlite3_column_int64(row, 0), 1);
        }
        suggestion_offer(&suggestion, known);
    }
    g_autofree char *advice = suggestion_text(&suggestion, "check the id");
    g_set_error(error, TRACE_ERROR, TRACE_NO_SUCH_ID, "the trace has no %s '%s'; %s", noun, id,
                advice);
    return 0;
}

static bool check_not_thing(const Inquiry *inquiry, const char *id, GError **error)
{
    const char *sql = "SELECT 1 FROM entity WHERE is_thing AND id = ?";
    if (database_next(inquiry->trace, database_query(inquiry->trace, sql, "t", id))) {
        g_set_error(error, TRACE_ERROR, TRACE_NO_SUCH_ID,
                    "'%s' is a thing, and only characters decide", id);
        return false;
    }
    return true;
}

static bool check_behaviour(const Inquiry *inquiry, const char *id, GError **error)
{
    const char *sql =
        "SELECT 1, id FROM definition WHERE kind IN ('action', 'goal', 'routine', 'line')";
    return !id || find_id(inquiry, sql, "action, goal or routine", id, error);
}

/* ---- Moments --------------------------------------------------------------------------------- */

static mien_time time_asked(const Question *question)
{
    return question->has_time ? question->time : MIEN_MAX_TIME;
}

/* Returns false if the character never started what was asked about. */
static bool find_start(Inquiry *inquiry, const Question *question)
{
    Answer *answer = inquiry->answer;
    /* clang-format off */
    sqlite3_stmt *row = database_query(inquiry->trace,
        "SELECT time, kind = 'join', what, " ID_OF("target") ", cause, value,"
        "  (SELECT max(number) FROM decision d WHERE d.entity = ?1 AND d.time = n.time"
        "   AND d.action = n.what AND d.target IS n.target)"
        " FROM notice n WHERE entity = ?1 AND kind IN ('start', 'join')"
        " AND (?4 IS NULL OR what = ?4 OR cause = ?4)" NEAREST_FIRST,
        "iiit", inquiry->entity, time_asked(question), TENTH, question->action);
    /* clang-format on */
    if (!database_next(inquiry->trace, row)) {
        return false;
    }
    answer->time = column_time(row, 0);
    answer->action = column_word(inquiry, row, 2);
    answer->target = column_text(inquiry, row, 3);
    answer->cause = column_text(inquiry, row, 4);
    answer->score = column_number(row, 5);
    bool joined = sqlite3_column_int(row, 1);
    inquiry->decision = joined ? 0 : sqlite3_column_int64(row, 6);
    answer->kind = joined ? ANSWER_JOINED : ANSWER_FORCED;
    return true;
}

/* Finds the decision nearest the time asked about. With a rival and no time, it finds the one in
 * which the rival scored best. */
static int64_t find_scoring(const Inquiry *inquiry, const Question *question)
{
    if (question->rival && !question->has_time) {
        unpack_candidates(inquiry->trace, inquiry->entity, question->rival);
        const char *sql =
            "SELECT d.number FROM decision d JOIN candidate c ON c.decision = d.number"
            " WHERE entity = ? AND what = ? ORDER BY c.score DESC, d.number DESC LIMIT 1";
        return database_number(inquiry->trace, database_query(inquiry->trace, sql, "it",
                                                              inquiry->entity, question->rival));
    }
    const char *sql =
        "SELECT number FROM decision WHERE entity = ?1 AND step IS NOT NULL" NEAREST_FIRST;
    return database_number(
        inquiry->trace,
        database_query(inquiry->trace, sql, "iii", inquiry->entity, time_asked(question), TENTH));
}

static void read_decision(const Inquiry *inquiry)
{
    Answer *answer = inquiry->answer;
    /* clang-format off */
    sqlite3_stmt *row = database_query(inquiry->trace,
        "SELECT time, action, " ID_OF("target") ", cause, score, doing, doing_score"
        " FROM decision WHERE number = ?", "i", inquiry->decision);
    /* clang-format on */
    if (database_next(inquiry->trace, row)) {
        answer->time = column_time(row, 0);
        answer->action = column_text(inquiry, row, 1);
        answer->target = column_text(inquiry, row, 2);
        answer->cause = column_text(inquiry, row, 3);
        answer->score = column_number(row, 4);
        answer->doing = column_text(inquiry, row, 5);
        answer->doing_score = column_number(row, 6);
        answer->kind = answer->action ? ANSWER_CHOSE : ANSWER_LOOKED;
        read_candidates(inquiry);
    }
}

/* clang-format off */

/* A choice was lost if its tick brought no start, join or refusal. The winner is the last who
 * started on that target or with it in that tick, or else on that action. */
static const char LOST_CONTEST[] =
    "WITH lost AS ("
    "  SELECT * FROM decision d WHERE entity = ?1 AND number <= ?2 AND action IS NOT NULL"
    "  AND step IS NOT NULL"
    "  AND time >= coalesce((SELECT max(time) FROM notice WHERE entity = ?1"
    "                        AND kind IN ('start', 'join') AND time < ?3), 0)"
    "  AND NOT EXISTS (SELECT 1 FROM notice n WHERE n.entity = ?1 AND n.time = d.time"
    "                  AND kind IN ('start', 'join', 'refused'))"
    "  AND EXISTS (SELECT 1 FROM notice WHERE number > d.notice)"
    "  ORDER BY number DESC LIMIT 1),"
    " rival AS ("
    "  SELECT iif(n.entity = lost.target, n.target, n.entity) AS who FROM lost JOIN notice n"
    "  WHERE n.kind = 'start' AND n.number > lost.notice"
    "  AND n.number < coalesce((SELECT number FROM notice WHERE number > lost.notice"
    "                           AND time > lost.time ORDER BY number LIMIT 1), 1 << 62)"
    "  AND (lost.target IN (n.target, n.entity) OR n.what = lost.action)"
    "  ORDER BY lost.target IN (n.target, n.entity) DESC, n.number DESC LIMIT 1)"
    "SELECT time, action, " ID_OF("lost.target") ", " ID_OF("(SELECT who FROM rival)") " FROM lost";

/* clang-format on */

static void read_lost_contest(const Inquiry *inquiry)
{
    Answer *answer = inquiry->answer;
    sqlite3_stmt *row = database_query(inquiry->trace, LOST_CONTEST, "iii", inquiry->entity,
                                       inquiry->decision, answer->time);
    if (database_next(inquiry->trace, row)) {
        LostContest lost = {column_time(row, 0), column_word(inquiry, row, 1),
                            column_text(inquiry, row, 2), column_text(inquiry, row, 3)};
        answer->lost = pool_copy(answer->pool, &lost, sizeof lost);
    }
}

static void read_phrase(const Inquiry *inquiry)
{
    Answer *answer = inquiry->answer;
    const char *sql = "SELECT phrase FROM definition WHERE id = ? AND kind = 'action'";
    sqlite3_stmt *row = database_query(inquiry->trace, sql, "t", answer->action);
    answer->phrase = answer->action;
    if (database_next(inquiry->trace, row)) {
        g_autofree char *phrase =
            fill_names(column_word(inquiry, row, 0), answer->character, answer->target);
        answer->phrase = pool_printf(answer->pool, "%s", phrase);
    }
}

/* A goal's target need not be that of its first step, so a goal is matched by id alone. Candidates
 * are sorted by score, so its best target is found first. */
static bool was_chosen(const Answer *answer, const Candidate *candidate)
{
    bool is_action = strcmp(candidate->kind, "action") == 0;
    if (answer->kind == ANSWER_SAID) {
        return answer->action && same_id(candidate->id, answer->action);
    }
    if (answer->cause) {
        return !is_action && same_id(candidate->id, answer->cause);
    }
    return is_action && answer->action && same_id(candidate->id, answer->action) &&
           g_strcmp0(candidate->target, answer->target) == 0;
}

static void find_chosen_and_rival(const Inquiry *inquiry, const char *rival)
{
    Answer *answer = inquiry->answer;
    FOR_EACH (const Candidate, candidate, answer->candidates) {
        if (!answer->chosen && was_chosen(answer, candidate)) {
            answer->chosen = candidate;
        }
        if (!answer->rival && rival && same_id(candidate->id, rival)) {
            answer->rival = candidate;
        }
    }
    /* The action was done as a step, however low it scored on its own. */
    if (rival && answer->chosen && answer->action && same_id(rival, answer->action)) {
        answer->rival = answer->chosen;
    }
    read_changes(inquiry, answer->chosen);
    read_changes(inquiry, answer->rival == answer->chosen ? NULL : answer->rival);
}

static bool find_moment(Inquiry *inquiry, const Question *question, GError **error)
{
    bool is_about_start = question->action || !(question->rival || question->is_about_scores);
    if (is_about_start && find_start(inquiry, question)) {
        return true;
    }
    if (question->action) {
        g_set_error(error, TRACE_ERROR, TRACE_NO_ANSWER,
                    "%s never started '%s' in this trace; ask why not, with --not %s",
                    question->character, question->action, question->action);
        return false;
    }
    inquiry->decision = find_scoring(inquiry, question);
    if (!inquiry->decision) {
        g_set_error(error, TRACE_ERROR, TRACE_NO_ANSWER,
                    "%s never weighed anything in this trace: it is controlled, or was not spawned",
                    question->character);
    }
    return inquiry->decision != 0;
}

/* ---- Lines ----------------------------------------------------------------------------------- */

static bool is_line(const Inquiry *inquiry, const char *id)
{
    const char *sql = "SELECT count(*) FROM definition WHERE kind = 'line' AND id = ?";
    return database_number(inquiry->trace, database_query(inquiry->trace, sql, "t", id)) > 0;
}

/* A behaviour with the same id comes first. */
static bool is_choice(const Inquiry *inquiry, const char *id)
{
    const char *sql = "SELECT sum(kind = 'choice') > sum(kind IN ('action', 'goal', 'routine'))"
                      " FROM definition WHERE id = ?";
    return database_number(inquiry->trace, database_query(inquiry->trace, sql, "t", id)) > 0;
}

/* clang-format off */

/* ?4 is the line that was said or its choice, and ?5 a line that was weighed. Either may be NULL. */
static const char SAYING[] =
    "SELECT number FROM decision d WHERE entity = ?1 AND step IS NULL"
    " AND (?4 IS NULL OR action = ?4 OR EXISTS (SELECT 1 FROM candidate WHERE decision = d.number"
    "      AND instr(lower(what), lower(?4 || '.')) = 1))"
    " AND (?5 IS NULL OR EXISTS (SELECT 1 FROM candidate WHERE decision = d.number AND what = ?5))"
    NEAREST_FIRST;

static const char TELLING[] =
    "SELECT iif(n.kind = 'say' AND n.what = d.action, n.story, NULL),"
    "  coalesce((SELECT '''' || name || '''' FROM definition WHERE id = d.cause"
    "            AND instr(id, '#')), d.cause)"
    " FROM decision d LEFT JOIN notice n ON n.number = d.notice WHERE d.number = ?";

/* clang-format on */

static bool explain_saying(Inquiry *inquiry, const Question *question, GError **error)
{
    const char *sql = "SELECT 1, id FROM definition WHERE kind IN ('line', 'choice')";
    if ((question->action && !find_id(inquiry, sql, "line or choice", question->action, error)) ||
        (question->rival && !find_id(inquiry, sql, "line", question->rival, error))) {
        return false;
    }
    unpack_candidates(inquiry->trace, inquiry->entity, question->action);
    unpack_candidates(inquiry->trace, inquiry->entity, question->rival);
    inquiry->decision =
        database_number(inquiry->trace, database_query(inquiry->trace, SAYING, "iiitt",
                                                       inquiry->entity, time_asked(question), TENTH,
                                                       question->action, question->rival));
    if (!inquiry->decision) {
        g_set_error(error, TRACE_ERROR, TRACE_NO_ANSWER,
                    question->rival ? "nothing had %s pick among the lines of '%s' in this trace"
                                    : "%s never said '%s' in this trace; ask why not, with --not",
                    question->character, question->rival ? question->rival : question->action);
        return false;
    }
    Answer *answer = inquiry->answer;
    read_decision(inquiry);
    answer->kind = ANSWER_SAID;
    sqlite3_stmt *row = database_query(inquiry->trace, TELLING, "i", inquiry->decision);
    if (database_next(inquiry->trace, row)) {
        answer->phrase = column_text(inquiry, row, 0);
        answer->cause = column_text(inquiry, row, 1);
    }
    find_chosen_and_rival(inquiry, question->rival);
    return true;
}

/* ---- The question ---------------------------------------------------------------------------- */

static bool answer_question(Inquiry *inquiry, const Question *question, GError **error)
{
    Answer *answer = inquiry->answer;
    sqlite3_stmt *run = database_query(inquiry->trace, "SELECT reached, finished FROM run", "");
    while (database_next(inquiry->trace, run)) {
        answer->reached = column_time(run, 0);
        answer->is_finished = sqlite3_column_int(run, 1);
    }
    if (question->is_about_speech || is_line(inquiry, question->action) ||
        is_choice(inquiry, question->action) || is_line(inquiry, question->rival)) {
        inquiry->entity = find_id(inquiry, "SELECT number, id FROM entity", "character",
                                  question->character, error);
        return inquiry->entity && explain_saying(inquiry, question, error);
    }
    if (!check_not_thing(inquiry, question->character, error)) {
        return false;
    }
    inquiry->entity = find_id(inquiry, "SELECT number, id FROM entity WHERE NOT is_thing",
                              "character", question->character, error);
    if (!inquiry->entity || !check_behaviour(inquiry, question->action, error) ||
        !check_behaviour(inquiry, question->rival, error) ||
        !find_moment(inquiry, question, error)) {
        return false;
    }
    read_decision(inquiry);
    read_lost_contest(inquiry);
    read_phrase(inquiry);
    find_chosen_and_rival(inquiry, question->rival);
    return true;
}

Answer *why(Database *trace, const Question *question, GError **error)
{
    g_autoptr(Answer) answer = g_new0(Answer, 1);
    answer->pool = pool_new();
    answer->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    answer->candidates = answer_list(answer);
    answer->character = pool_printf(answer->pool, "%s", question->character);
    answer->doing_score = NAN;
    g_autoptr(GError) unanswered = NULL;
    bool found = answer_question(&(Inquiry){trace, answer, 0, 0}, question, &unanswered);
    database_reset_statements(trace);
    /* If the trace is damaged, that is the better explanation of anything that was not found. */
    if (!database_check(trace, error)) {
        return NULL;
    }
    if (!found) {
        g_propagate_error(error, g_steal_pointer(&unanswered));
        return NULL;
    }
    return g_steal_pointer(&answer);
}
