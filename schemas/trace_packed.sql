-- What a large trace has in place of five tables of trace.sql. `mien run --plain` never packs them.
--
-- Each BLOB is a pack: some rows of one table. It is a length, as 8 bytes with the lowest first, and
-- then that many bytes, compressed by zlib. Those are a list that holds only the number of rows,
-- and then each column in turn.
--
-- A list of numbers is one byte for their width, then the lowest byte of every number, then the
-- next of every number, and so on up to that width.
--
-- A column that is INTEGER NOT NULL, or the primary key, is a list of differences from the row
-- before, with d written as 2d, or if it is negative as -2d - 1.
--
-- Any other column is a list of codes. 0 is zero, or NULL for text. 1 is the next new value. Any
-- higher n is the value of the row n - 1 rows back. The new values follow: each text with a zero
-- byte after it, or else a list of integers or of the bits of doubles. NULL is -1, or a NaN.

-- The scores of all the decisions since the previous row's. An output or score with every bit set
-- follows from the inputs. An output is then the input, put through the curve if there is one. A
-- score is the product of the curves' outputs and then the weight, as floats.
CREATE TABLE packed_scores (
    last_decision INTEGER PRIMARY KEY,
    candidates    BLOB NOT NULL,
    reasons       BLOB NOT NULL,
    parts         BLOB NOT NULL
);

CREATE TABLE packed_samples (
    number    INTEGER PRIMARY KEY,
    samples   BLOB NOT NULL,
    positions BLOB NOT NULL
);
