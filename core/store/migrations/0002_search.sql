-- Tokens are Kept's own (see core/store/search.py); the rowid is the memory's or the message's id.
CREATE VIRTUAL TABLE memory_index USING fts5 (tokens, tokenize = 'ascii');
CREATE VIRTUAL TABLE message_index USING fts5 (tokens, tokenize = 'ascii');
