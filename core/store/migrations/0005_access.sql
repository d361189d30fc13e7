-- Who may use the bot, and how it is running. No table here has a user_id: erasing a user's data
-- does not shut them out.
CREATE TABLE members (telegram_id INTEGER PRIMARY KEY);

-- Only a digest of each invitation's code is kept.
CREATE TABLE invitations (digest TEXT PRIMARY KEY, expires_at REAL NOT NULL) WITHOUT ROWID;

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
