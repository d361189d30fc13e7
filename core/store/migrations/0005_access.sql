-- Who may use the bot, and how it is running.

-- Keyed by Telegram id, so that erasing a user's data does not shut them out.
CREATE TABLE members (telegram_id INTEGER PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE invitations (code TEXT PRIMARY KEY, expires_at REAL NOT NULL) WITHOUT ROWID;

CREATE TABLE services (name TEXT PRIMARY KEY, fault TEXT, since REAL NOT NULL) WITHOUT ROWID;

CREATE TABLE lateness (
    slot INTEGER PRIMARY KEY,
    hour INTEGER NOT NULL,
    count INTEGER NOT NULL,
    total REAL NOT NULL,
    worst REAL NOT NULL
);

-- How often the process has died while running the job.
ALTER TABLE jobs ADD COLUMN deaths INTEGER NOT NULL DEFAULT 0;

CREATE TABLE recordings (
    user_id INTEGER NOT NULL REFERENCES users (id),
    file_id TEXT NOT NULL,
    at REAL NOT NULL,
    audio BLOB NOT NULL,
    PRIMARY KEY (user_id, file_id)
);
