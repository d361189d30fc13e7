-- Tokens are Kept's own (see core/store/search.py); the rowid is the memory's or the message's id.
CREATE VIRTUAL TABLE memory_index USING fts5 (tokens, tokenize = 'ascii', detail = none, columnsize = 0);
CREATE VIRTUAL TABLE message_index USING fts5 (tokens, tokenize = 'ascii', detail = none, columnsize = 0);

-- One row for each UID. first_at and last_at bound its occurrences, with a day to spare for any zone.
CREATE TABLE calendar_events (
    user_id INTEGER NOT NULL REFERENCES users (id),
    uid TEXT NOT NULL,
    batch TEXT NOT NULL,
    words TEXT NOT NULL,
    first_at REAL NOT NULL,
    last_at REAL NOT NULL,
    ics TEXT NOT NULL,
    PRIMARY KEY (user_id, uid)
);
CREATE INDEX calendar_by_end ON calendar_events (user_id, last_at, first_at);

-- signs holds one bit of each dimension, for a quick first pass.
CREATE TABLE vectors (
    memory_id INTEGER PRIMARY KEY REFERENCES memories (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    model TEXT NOT NULL,
    key TEXT NOT NULL,
    signs BLOB NOT NULL,
    vector BLOB NOT NULL
);
CREATE INDEX vectors_by_user ON vectors (user_id, model, signs);
