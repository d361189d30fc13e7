-- Public map data, shared by all users: nothing here says who asked for it.
CREATE TABLE map_areas (
    area TEXT PRIMARY KEY,
    fetched_at REAL NOT NULL
) WITHOUT ROWID;

-- An imported shop's area is ''. A band is a strip of latitude, within which the index runs west to east.
CREATE TABLE shops (
    area TEXT NOT NULL,
    key TEXT NOT NULL,
    band INTEGER NOT NULL,
    lat REAL NOT NULL,
    lon REAL NOT NULL,
    half_height REAL NOT NULL,
    half_width REAL NOT NULL,
    name TEXT NOT NULL,
    kinds TEXT NOT NULL,
    signs TEXT NOT NULL,
    UNIQUE (area, key)
);
CREATE INDEX shops_by_position ON shops (band, lon);
