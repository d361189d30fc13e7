-- Notes that were imported or written, schemas among them. Notes gathered from memories are not stored.
-- An imported note is recalled through a memory, and is erased with it.
CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users (id),
    path TEXT NOT NULL,
    subject TEXT NOT NULL,
    memory_id INTEGER REFERENCES memories (id) ON DELETE CASCADE,
    text TEXT NOT NULL,
    UNIQUE (user_id, path)
);
CREATE INDEX notes_by_subject ON notes (user_id, subject);
CREATE INDEX notes_by_memory ON notes (memory_id) WHERE memory_id IS NOT NULL;
