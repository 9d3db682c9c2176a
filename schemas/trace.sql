-- The trace that `mien run --trace` writes. It needs no other file to be understood.
-- Times are microseconds. Entities are numbered from 1; 0 is the world, and NULL is nobody.
-- A large trace has the tables of trace_packed.sql in place of candidate, reason, part, sample and
-- position.

PRAGMA application_id = 1296647502; -- MIEN
PRAGMA user_version = 2;

-- What was played. It has one row.
CREATE TABLE run (
    scenario TEXT NOT NULL,
    file     TEXT NOT NULL,
    seed     TEXT NOT NULL,    -- in decimal, since it may not fit a signed integer
    reached  INTEGER NOT NULL, -- the trace is whole up to this time
    finished INTEGER NOT NULL, -- 0 while it is being played, or if it was interrupted
    sight    REAL NOT NULL,
    field_of_view REAL NOT NULL
);

-- The --set options. They are listed even for an entity that is never spawned.
CREATE TABLE override (entity INTEGER NOT NULL, trait TEXT NOT NULL, value REAL NOT NULL);

-- Every character and thing that the scenario can spawn.
CREATE TABLE entity (
    number     INTEGER PRIMARY KEY,
    id         TEXT NOT NULL COLLATE NOCASE,
    name       TEXT NOT NULL,
    definition TEXT NOT NULL, -- the character, thing or population that it comes from
    is_thing   INTEGER NOT NULL,
    is_controlled INTEGER NOT NULL -- it never decides, like a player
);

-- The scenario's named places.
CREATE TABLE place (id TEXT NOT NULL, name TEXT, x REAL, y REAL, radius REAL);

-- A wall, with a row for each period in which it stood. `until` is NULL if it still stands.
CREATE TABLE wall (x1 REAL, y1 REAL, x2 REAL, y2 REAL, since INTEGER NOT NULL, until INTEGER);

-- What the content defines.
CREATE TABLE definition (
    kind TEXT NOT NULL, -- trait, choice, line, role, event, action, goal, routine or rule
    id   TEXT NOT NULL COLLATE NOCASE,
    name TEXT,
    file TEXT NOT NULL, -- a path, or a name such as library:appraisal
    line INTEGER NOT NULL,
    phrase TEXT, -- an action as it reads after "to", such as: shout at {target}
    loudness REAL, -- how far away an event or action is heard
    PRIMARY KEY (id, kind)
);

-- The options of each choice.
CREATE TABLE option (
    number INTEGER PRIMARY KEY,
    choice TEXT NOT NULL,
    id     TEXT NOT NULL,
    name   TEXT NOT NULL,
    is_targeted INTEGER NOT NULL, -- the choice is about someone
    UNIQUE (choice, id)
);

-- The actions of each routine, from position 0.
CREATE TABLE step (routine TEXT NOT NULL, position INTEGER NOT NULL, action TEXT NOT NULL);

-- Every trait, with its range.
CREATE TABLE trait (
    id     TEXT PRIMARY KEY,
    aspect TEXT NOT NULL,
    scope  TEXT NOT NULL, -- character, thing, tie or world
    min    REAL NOT NULL,
    max    REAL NOT NULL,
    low    TEXT NOT NULL, -- the labels of its poles, or empty
    high   TEXT NOT NULL,
    is_formula INTEGER NOT NULL
);

-- The leaves that each trait depends on, through links, formulas and offsets. A leaf lists itself.
CREATE TABLE leaf (
    trait TEXT NOT NULL,
    leaf  TEXT NOT NULL,
    PRIMARY KEY (trait, leaf)
) WITHOUT ROWID;

-- The names of a leaf's values, if it has any. Other tables hold the numbers.
CREATE TABLE named_value (
    trait  TEXT NOT NULL,
    number INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (trait, number)
) WITHOUT ROWID;

-- A requirement or consideration of an action, goal or routine, or something that a goal wants.
CREATE TABLE criterion (
    number INTEGER PRIMARY KEY,
    text   TEXT NOT NULL,
    file   TEXT NOT NULL,
    line   INTEGER NOT NULL
);

-- The curve of each consideration: see mien_curve in runtime/src/format/records.h. Version 1 has
-- instead the table `curve`, with the columns of `corner`, and 41 points for every curve.
CREATE TABLE shape (
    criterion INTEGER PRIMARY KEY,
    shape     INTEGER NOT NULL,
    origin    REAL NOT NULL,
    scale     REAL NOT NULL,
    exponent  REAL NOT NULL,
    low       REAL NOT NULL,
    high      REAL NOT NULL
);

-- The points of each curve that is given as points.
CREATE TABLE corner (
    criterion INTEGER NOT NULL,
    position  INTEGER NOT NULL,
    input     REAL NOT NULL,
    output    REAL NOT NULL,
    PRIMARY KEY (criterion, position)
) WITHOUT ROWID;

-- The traits that each criterion reads. `owner`, and `other` for a tie's far end, are each self,
-- target, anyone, or the number of an entity.
CREATE TABLE reading (criterion INTEGER NOT NULL, trait TEXT NOT NULL, owner TEXT, other TEXT);

-- The kinds of event that each criterion looks for among memories, and whether it compares them
-- with the target.
CREATE TABLE recall (criterion INTEGER NOT NULL, event TEXT NOT NULL, of_target INTEGER NOT NULL);

-- Everything that the runtime posted, in order: see mien_notice in mien.h. A remark is a sentence,
-- in `story`, about something that the timeline did. A load is where a replayed game restored a save.
CREATE TABLE notice (
    number INTEGER PRIMARY KEY,
    time   INTEGER NOT NULL,
    kind   TEXT NOT NULL, -- start, join, perform, done, failed, interrupted, refused, lost,
                          -- event, perceived, rule, change, applied, removed, say, remark or load
    entity INTEGER,
    target INTEGER,
    what   TEXT COLLATE NOCASE,
    cause  TEXT COLLATE NOCASE,
    event  INTEGER,
    value  REAL,
    detail REAL,
    story  TEXT -- the sentence that tells it, if any does
);
CREATE INDEX notice_told ON notice (time) WHERE story IS NOT NULL;
CREATE INDEX notice_heard ON notice (time) WHERE kind = 'event';
CREATE INDEX notice_by_entity ON notice (entity, kind, time);
CREATE INDEX notice_by_event ON notice (event) WHERE kind = 'event';

-- A moment at which a character's options were scored. `action` is what it chose, which may yet
-- have been refused or lost. It is NULL if the character had chosen nothing for ten samples, and was scored
-- only to record why not. If `step` is NULL, it is the picking of a line: `action` is the line, or
-- NULL if none could be said, and `cause` is the rule or action that had it said.
CREATE TABLE decision (
    number INTEGER PRIMARY KEY,
    time   INTEGER NOT NULL,
    notice INTEGER NOT NULL, -- the last before it
    entity INTEGER NOT NULL,
    action TEXT COLLATE NOCASE,
    target INTEGER,
    cause  TEXT,             -- the goal or routine that the action serves
    score  REAL,
    doing  TEXT,             -- the action that was under way, and the score that it began with
    doing_score REAL,
    step   INTEGER           -- the action's position in its routine
);
CREATE INDEX decision_by_entity ON decision (entity, time);

-- An action, goal, routine or line in a decision, with a row for each of its 16 best targets. In a crowd,
-- only the best target and the chosen one have rows.
CREATE TABLE candidate (
    number   INTEGER PRIMARY KEY,
    decision INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    what     TEXT NOT NULL COLLATE NOCASE,
    target   INTEGER,
    weight   REAL NOT NULL,
    score    REAL -- NULL if it was ruled out
);
CREATE INDEX candidate_by_decision ON candidate (decision);

-- What a candidate's score came from.
--   kind           criterion  text        input          output
--   requirement    yes                    1 or 0         the same
--   consideration  yes                    its input      the curve's value
--   want           yes
--   obstacle                  what it is
--   step                      an action   its cost
--   more                      that the steps before it are only the first of a plan that works
--   short                     a want that the steps before it do not reach
--   unmet                     a requirement that no plan meets
--   input                     its name    its value      (of a policy, for an action's best target)
--   commitment                why not     what the running action scores, and the score to beat
--   unseen                                how many targets were scored, and how many more would do
CREATE TABLE reason (
    candidate INTEGER NOT NULL,
    position  INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    criterion INTEGER,
    text      TEXT,
    target    INTEGER, -- of a step
    input     REAL,
    output    REAL,
    PRIMARY KEY (candidate, position)
) WITHOUT ROWID;

-- What the traits behind a reason were made of: see mien_part in mien.h. They are listed for a
-- behaviour's best target. Older traces lack this table.
CREATE TABLE part (
    candidate INTEGER NOT NULL,
    position  INTEGER NOT NULL, -- of the reason
    place     INTEGER NOT NULL, -- from 0, among the reason's parts
    trait     TEXT NOT NULL,
    kind      TEXT NOT NULL,    -- stored, offset, influence, status, term, limit, value or stack
    name      TEXT NOT NULL,
    amount    REAL NOT NULL,
    causer    INTEGER,
    remaining INTEGER NOT NULL, -- 0 if no end is set
    PRIMARY KEY (candidate, position, place)
) WITHOUT ROWID;

-- A trait, whenever it has moved by more than 0.001 since its last row. For a tie, `other` is the
-- far end, and `trait` may be a role, which reads 1 or 0. It may also be a choice, which reads
-- the number of an option, or 0 for none; one that needs a target is asked about the first
-- controlled character, if there is one.
CREATE TABLE sample (
    time   INTEGER NOT NULL,
    entity INTEGER NOT NULL,
    other  INTEGER,
    trait  TEXT NOT NULL,
    value  REAL NOT NULL
);
CREATE INDEX sample_by_entity ON sample (entity, other, trait, time);

-- All that a character remembers, whenever that has changed: see mien_belief in mien.h. Each set
-- begins with a row whose event is NULL.
CREATE TABLE memory (
    time       INTEGER NOT NULL,
    entity     INTEGER NOT NULL,
    event      TEXT,
    actor      INTEGER,
    target     INTEGER,
    teller     INTEGER,
    happened   INTEGER,
    confidence REAL
);
CREATE INDEX memory_by_entity ON memory (entity, time);

-- A body, whenever it has moved or turned. All three are NULL once it is gone.
CREATE TABLE position (time INTEGER NOT NULL, entity INTEGER NOT NULL, x REAL, y REAL, facing REAL);
CREATE INDEX position_by_entity ON position (entity, time);

-- How each expectation came out, written when the run finishes. `failure` is NULL if it held.
CREATE TABLE expectation (
    name    TEXT NOT NULL,
    file    TEXT NOT NULL,
    line    INTEGER NOT NULL,
    failure TEXT
);
