/* Reads a decision's candidates, their reasons, and the changes and events behind those. */
#include "playtest/explain/why_private.h"
#include "playtest/trace/curves.h"
#include "playtest/trace/pack/unpack.h"

#include <math.h>

const char *column_text(const Inquiry *inquiry, sqlite3_stmt *row, int column)
{
    return column_copy(inquiry->answer->pool, row, column);
}

const char *column_word(const Inquiry *inquiry, sqlite3_stmt *row, int column)
{
    return column_label(inquiry->answer->pool, row, column);
}

static SourceLine column_origin(const Inquiry *inquiry, sqlite3_stmt *row, int column)
{
    /* A recording that is replayed without its source has no files to name. */
    const char *file = column_text(inquiry, row, column);
    return (SourceLine){file && *file ? file : NULL, sqlite3_column_int64(row, column + 1)};
}

GPtrArray *answer_list(Answer *answer)
{
    GPtrArray *list = g_ptr_array_new();
    g_ptr_array_add(answer->lists, list);
    return list;
}

/* ---- Candidates ------------------------------------------------------------------------------ */

static const Reason *find_kind(const GPtrArray *reasons, const char *kind)
{
    FOR_EACH (const Reason, reason, reasons) {
        if (strcmp(reason->kind, kind) == 0) {
            return reason;
        }
    }
    return NULL;
}

static const Reason *find_weakest(const Candidate *candidate)
{
    const Reason *weakest = NULL;
    FOR_EACH (const Reason, reason, candidate->reasons) {
        bool is_unmet = strcmp(reason->kind, "requirement") == 0 && reason->output == 0;
        if (is_unmet || strcmp(reason->kind, "obstacle") == 0) {
            return reason;
        }
        if (strcmp(reason->kind, "consideration") == 0 &&
            reason->output < (weakest ? weakest->output : 1)) {
            weakest = reason;
        }
    }
    /* Commitment is to blame if the score would otherwise have been enough. */
    const Reason *held = candidate->commitment;
    return held && (!weakest || candidate->score > held->input) ? held : weakest;
}

/* A trace of version 1 has the points themselves. */
static const Point *read_points(const Inquiry *inquiry, int64_t criterion)
{
    const char *sql = "SELECT input, output FROM curve WHERE criterion = ? ORDER BY position";
    sqlite3_stmt *row = database_query(inquiry->trace, sql, "i", criterion);
    Point points[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        if (!database_next(inquiry->trace, row)) {
            return NULL;
        }
        points[i] = (Point){sqlite3_column_double(row, 0), sqlite3_column_double(row, 1)};
    }
    return pool_copy(inquiry->answer->pool, points, sizeof points);
}

static const Point *plot_curve(const Inquiry *inquiry, const Curve *curve)
{
    Point *points = curve ? POOL_NEW(inquiry->answer->pool, Point, CURVE_POINTS) : NULL;
    if (points) {
        curve_plot(curve, points);
    }
    return points;
}

static void read_reasons(const Inquiry *inquiry, TraceCurves *curves, Candidate *candidate)
{
    /* clang-format off */
    sqlite3_stmt *row = database_query(inquiry->trace,
        "SELECT kind, coalesce(r.text, c.text), " ID_OF("target") ", input, output, file, line,"
        "  r.criterion"
        " FROM reason r LEFT JOIN criterion c ON c.number = r.criterion"
        " WHERE candidate = ? ORDER BY position", "i", candidate->number);
    /* clang-format on */
    candidate->reasons = answer_list(inquiry->answer);
    while (database_next(inquiry->trace, row)) {
        Reason *reason = POOL_NEW(inquiry->answer->pool, Reason, 1);
        *reason = (Reason){.kind = column_word(inquiry, row, 0),
                           .text = column_word(inquiry, row, 1),
                           .target = column_text(inquiry, row, 2),
                           .input = column_number(row, 3),
                           .output = column_number(row, 4),
                           .origin = column_origin(inquiry, row, 5),
                           .parts = answer_list(inquiry->answer),
                           .changes = answer_list(inquiry->answer),
                           .memories = answer_list(inquiry->answer)};
        int64_t criterion = sqlite3_column_int64(row, 7);
        reason->curve = curves ? plot_curve(inquiry, trace_curve(curves, criterion))
                               : read_points(inquiry, criterion);
        g_ptr_array_add(candidate->reasons, reason);
    }
    candidate->commitment = find_kind(candidate->reasons, "commitment");
    candidate->unseen = find_kind(candidate->reasons, "unseen");
    candidate->weakest = find_weakest(candidate);
}

/* Candidates are sorted by score. Of those that were ruled out, the one with the fewest unmet
 * requirements comes first, and any that found no target, and so was never scored, comes last. */
void read_candidates(const Inquiry *inquiry)
{
    unpack_decision(inquiry->trace, inquiry->decision);
    g_autoptr(TraceCurves) curves =
        database_has_table(inquiry->trace, "shape") ? trace_curves_new(inquiry->trace) : NULL;
    /* clang-format off */
    sqlite3_stmt *row = database_query(inquiry->trace,
        "SELECT number, c.kind, what, " ID_OF("target") ", weight, score, file, line"
        " FROM candidate c LEFT JOIN definition d ON d.id = c.what AND d.kind = c.kind"
        " WHERE decision = ?"
        " ORDER BY score DESC,"
        "  score IS NULL AND target IS NULL AND NOT EXISTS (SELECT 1 FROM reason r"
        "   WHERE r.candidate = c.number AND r.kind <> 'obstacle'),"
        "  (SELECT count(*) FROM reason r"
        "   WHERE r.candidate = c.number AND r.kind = 'requirement' AND output = 0), number",
        "i", inquiry->decision);
    /* clang-format on */
    while (database_next(inquiry->trace, row)) {
        Candidate *candidate = POOL_NEW(inquiry->answer->pool, Candidate, 1);
        *candidate = (Candidate){.number = sqlite3_column_int64(row, 0),
                                 .kind = column_word(inquiry, row, 1),
                                 .id = column_word(inquiry, row, 2),
                                 .target = column_text(inquiry, row, 3),
                                 .weight = column_number(row, 4),
                                 .score = column_number(row, 5),
                                 .origin = column_origin(inquiry, row, 6)};
        read_reasons(inquiry, curves, candidate);
        g_ptr_array_add(inquiry->answer->candidates, candidate);
    }
}

/* ---- Changes --------------------------------------------------------------------------------- */

/* clang-format off */

/* Whether an entity is the one that `who`, a column of the table `reading`, stands for. */
#define MEANS_ENTITY(who, entity) \
    "(" who " = 'anyone' OR " entity " = CASE " who \
    " WHEN 'self' THEN d.entity WHEN 'target' THEN c.target ELSE CAST(" who " AS INTEGER) END)"

/* What came before a game's last load may have been undone by it. */
#define LAST_LOAD \
    "coalesce((SELECT max(number) FROM notice" \
    "          WHERE entity = 0 AND kind = 'load' AND number <= d.notice), 0)"

/* A change matters to a criterion if their traits share a leaf. The three largest of the latest
 * sixteen are taken, because the very latest may be slight, and the largest may have faded long
 * ago. */
static const char CHANGES[] =
    "WITH latest AS ("
    "  SELECT n.* FROM candidate c JOIN decision d ON d.number = c.decision JOIN notice n"
    "  WHERE c.number = ?1 AND n.kind = 'change' AND n.number <= d.notice AND n.value != n.detail"
    "  AND n.number > " LAST_LOAD
    "  AND EXISTS ("
    "    SELECT 1 FROM reason r JOIN reading g ON g.criterion = r.criterion"
    "    WHERE r.candidate = ?1 AND r.position = ?2"
    "    AND (n.entity = 0 OR " MEANS_ENTITY("g.owner", "n.entity") ")"
    "    AND (g.other IS NULL OR n.target IS NULL OR " MEANS_ENTITY("g.other", "n.target") ")"
    "    AND EXISTS (SELECT 1 FROM leaf written JOIN leaf seen ON seen.leaf = written.leaf"
    "                WHERE written.trait = n.what AND seen.trait = g.trait))"
    "  ORDER BY n.number DESC LIMIT 16),"
    " largest AS (SELECT * FROM latest ORDER BY abs(value - detail) DESC, number DESC LIMIT 3)"
    "SELECT n.time, n.what, " ID_OF("n.entity") ", " ID_OF("n.target") ", n.detail, n.value,"
    "  iif(instr(n.cause, '#'), '''' || f.name || '''', n.cause), f.kind, f.file, f.line,"
    "  e.what, " ID_OF("e.entity") ", " ID_OF("e.target") ", e.time,"
    "  (SELECT " ID_OF("p.target") " FROM notice p"
    "   WHERE p.entity = n.entity AND p.kind = 'perceived' AND p.event = n.event),"
    "  n.number"
    " FROM largest n"
    " LEFT JOIN notice e ON e.kind = 'event' AND e.event = n.event"
    " LEFT JOIN definition f ON f.id = n.cause AND f.kind = iif("
    "   n.event IS NULL AND (n.cause, 'action') IN (SELECT id, kind FROM definition),"
    "   'action', 'rule')"
    " ORDER BY n.number";

/* The trace says what the character perceived, but not whether it is still remembered. */
static const char PERCEIVED[] =
    "SELECT * FROM ("
    "  SELECT e.what, " ID_OF("e.entity") ", " ID_OF("e.target") ", p.time, " ID_OF("p.target") ","
    "    p.number AS place"
    "  FROM candidate c JOIN decision d ON d.number = c.decision"
    "  JOIN notice p ON p.entity = d.entity AND p.kind = 'perceived' AND p.number <= d.notice"
    "  JOIN notice e ON e.kind = 'event' AND e.event = p.event"
    "  WHERE c.number = ?1 AND p.number > " LAST_LOAD " AND EXISTS ("
    "    SELECT 1 FROM reason r JOIN recall m ON m.criterion = r.criterion"
    "    WHERE r.candidate = ?1 AND r.position = ?2 AND e.what = m.event"
    "    AND (NOT m.of_target OR c.target IN (e.entity, e.target)))"
    "  ORDER BY p.number DESC LIMIT 3)"
    " ORDER BY place";

static const char READS_LEAVES[] =
    "SELECT 1 FROM reason r JOIN reading g ON g.criterion = r.criterion"
    " JOIN leaf ON leaf.trait = g.trait WHERE r.candidate = ?1 AND r.position = ?2";

/* clang-format on */

static PerceivedEvent column_perceived_event(const Inquiry *inquiry, sqlite3_stmt *row, int first)
{
    return (PerceivedEvent){.event = column_text(inquiry, row, first),
                            .actor = column_text(inquiry, row, first + 1),
                            .target = column_text(inquiry, row, first + 2),
                            .time = column_time(row, first + 3),
                            .teller = column_text(inquiry, row, first + 4)};
}

static const char *read_value_name(const Inquiry *inquiry, const char *trait, double number)
{
    const char *sql = "SELECT name FROM named_value WHERE trait = ? AND number = round(?)";
    const char *name = NULL;
    sqlite3_stmt *row = database_query(inquiry->trace, sql, "td", trait, number);
    while (database_next(inquiry->trace, row)) {
        name = column_text(inquiry, row, 0);
    }
    return name;
}

static TraitChange *read_change(const Inquiry *inquiry, sqlite3_stmt *row)
{
    TraitChange *change = POOL_NEW(inquiry->answer->pool, TraitChange, 1);
    *change = (TraitChange){.time = column_time(row, 0),
                            .trait = column_word(inquiry, row, 1),
                            .owner = column_text(inquiry, row, 2),
                            .other = column_text(inquiry, row, 3),
                            .from = column_number(row, 4),
                            .to = column_number(row, 5),
                            .cause = column_text(inquiry, row, 6),
                            .cause_kind = column_word(inquiry, row, 7),
                            .origin = column_origin(inquiry, row, 8),
                            .trigger = column_perceived_event(inquiry, row, 10),
                            .notice = sqlite3_column_int64(row, 15)};
    if (database_has_table(inquiry->trace, "named_value")) {
        change->from_name = read_value_name(inquiry, change->trait, change->from);
        change->to_name = read_value_name(inquiry, change->trait, change->to);
    }
    return change;
}

static void read_history(const Inquiry *inquiry, int64_t candidate, int64_t position,
                         Reason *reason)
{
    sqlite3_stmt *row = database_query(inquiry->trace, CHANGES, "ii", candidate, position);
    while (database_next(inquiry->trace, row)) {
        g_ptr_array_add(reason->changes, read_change(inquiry, row));
    }
    row = database_query(inquiry->trace, PERCEIVED, "ii", candidate, position);
    while (database_next(inquiry->trace, row)) {
        PerceivedEvent perceived = column_perceived_event(inquiry, row, 0);
        g_ptr_array_add(reason->memories,
                        pool_copy(inquiry->answer->pool, &perceived, sizeof perceived));
    }
    row = database_query(inquiry->trace, READS_LEAVES, "ii", candidate, position);
    reason->is_unchanged = reason->changes->len == 0 && database_next(inquiry->trace, row);
}

static void read_parts(const Inquiry *inquiry, const Candidate *candidate)
{
    /* clang-format off */
    sqlite3_stmt *row = database_query(inquiry->trace,
        "SELECT position, trait, kind, part.name, " ID_OF("causer") ", amount, remaining"
        " FROM part WHERE candidate = ? ORDER BY position, place", "i", candidate->number);
    /* clang-format on */
    while (database_next(inquiry->trace, row)) {
        const Reason *reason = list_item(candidate->reasons, (guint)sqlite3_column_int(row, 0));
        TraitPart part = {column_word(inquiry, row, 1), column_word(inquiry, row, 2),
                          column_word(inquiry, row, 3), column_text(inquiry, row, 4),
                          column_number(row, 5),        column_time(row, 6)};
        if (reason) {
            g_ptr_array_add(reason->parts, pool_copy(inquiry->answer->pool, &part, sizeof part));
        }
    }
}

void read_changes(const Inquiry *inquiry, const Candidate *candidate)
{
    for (guint position = 0; candidate && position < candidate->reasons->len; position++) {
        read_history(inquiry, candidate->number, position, candidate->reasons->pdata[position]);
    }
    if (candidate && database_has_table(inquiry->trace, "part")) {
        read_parts(inquiry, candidate);
    }
}
