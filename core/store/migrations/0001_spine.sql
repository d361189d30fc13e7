-- Times are seconds since 1970, UTC. Ids that buttons carry are never reused (AUTOINCREMENT).
CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    telegram_id INTEGER UNIQUE,
    is_owner INTEGER NOT NULL DEFAULT 0,
    profile TEXT NOT NULL,
    next_digest_at REAL
);
CREATE UNIQUE INDEX one_owner ON users (is_owner) WHERE is_owner;
CREATE INDEX users_by_digest ON users (next_digest_at) WHERE next_digest_at IS NOT NULL;

-- The body is the whole memory, triggers included; the other columns repeat what queries need.
CREATE TABLE memories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id),
    type TEXT NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    key TEXT NOT NULL,
    said_at REAL NOT NULL,
    created_at REAL NOT NULL,
    event_time REAL,
    closed_at REAL,
    next_fire_at REAL,
    on_place INTEGER NOT NULL,
    on_person INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX schedule ON memories (next_fire_at) WHERE next_fire_at IS NOT NULL;
CREATE INDEX memories_by_status ON memories (user_id, status, type);
CREATE INDEX memories_by_key ON memories (user_id, key);
CREATE INDEX memories_by_said ON memories (user_id, said_at);
CREATE INDEX memories_by_created ON memories (user_id, created_at);
CREATE INDEX memories_by_event ON memories (user_id, event_time) WHERE event_time IS NOT NULL;
CREATE INDEX memories_by_closed ON memories (user_id, closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX memories_on_place ON memories (user_id) WHERE on_place;
CREATE INDEX memories_on_person ON memories (user_id) WHERE on_person;

CREATE TABLE facts (
    memory_id INTEGER NOT NULL REFERENCES memories (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    subject TEXT NOT NULL,
    attribute TEXT NOT NULL,
    current INTEGER NOT NULL,
    PRIMARY KEY (memory_id, position)
) WITHOUT ROWID;
CREATE INDEX facts_by_subject ON facts (user_id, subject, attribute, current);

CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id),
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    ref TEXT,
    spoken INTEGER NOT NULL DEFAULT 0,
    retracted INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX messages_by_time ON messages (user_id, at);
CREATE INDEX messages_by_user ON messages (user_id);
CREATE INDEX messages_by_ref ON messages (user_id, ref) WHERE ref IS NOT NULL;

CREATE TABLE mentions (
    message_id INTEGER NOT NULL REFERENCES messages (id) ON DELETE CASCADE,
    memory_id INTEGER NOT NULL,
    PRIMARY KEY (message_id, memory_id)
) WITHOUT ROWID;
CREATE INDEX mentions_by_memory ON mentions (memory_id);

-- A handled update keeps its key, which stops it from being taken twice, and drops its event.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT UNIQUE,
    user_id INTEGER NOT NULL REFERENCES users (id),
    event TEXT,
    received_at REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'handled', 'set_aside'))
);
CREATE INDEX inbox_waiting ON inbox (user_id, id) WHERE state = 'waiting';

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id),
    message_id INTEGER NOT NULL REFERENCES messages (id) ON DELETE CASCADE,
    is_reminder INTEGER NOT NULL,
    body TEXT NOT NULL,
    queued_at REAL NOT NULL
);
CREATE INDEX outbox_by_message ON outbox (message_id);

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id),
    kind TEXT NOT NULL,
    key TEXT,
    payload TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    not_before REAL NOT NULL,
    UNIQUE (user_id, kind, key)
);

-- What each change replaced, for undo.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id),
    at REAL NOT NULL,
    message_id INTEGER,
    undone INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL
);
CREATE INDEX journal_by_user ON journal (user_id);

-- Each notification that was sent, so that its buttons know what they are about.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id),
    at REAL NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX notices_by_user ON notices (user_id);

CREATE TABLE state (
    user_id INTEGER NOT NULL REFERENCES users (id),
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;

-- What a button needs and cannot carry in 64 bytes.
CREATE TABLE stash (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES users (id),
    at REAL NOT NULL,
    value TEXT NOT NULL
);
