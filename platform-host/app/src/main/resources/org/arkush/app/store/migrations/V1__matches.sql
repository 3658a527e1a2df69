-- A match is its set-up plus its moves. The last four columns repeat what a replay would tell, for listing.
CREATE TABLE matches (
    id         TEXT    PRIMARY KEY,
    owner      TEXT    NOT NULL,
    game       TEXT    NOT NULL,
    setup      TEXT    NOT NULL, -- JSON: rules, options, title, plugins
    players    TEXT    NOT NULL,
    seed       TEXT    NOT NULL,
    created_at BIGINT  NOT NULL, -- milliseconds since 1970, like every time here
    changed_at BIGINT  NOT NULL,
    move_count INTEGER NOT NULL,
    finished   INTEGER NOT NULL,
    seats      TEXT    NOT NULL  -- the winners if finished, and otherwise those awaited
);

CREATE INDEX matches_in_order ON matches (finished, changed_at DESC);
CREATE INDEX matches_of_owner ON matches (owner, finished, changed_at DESC);

CREATE TABLE moves (
    match_id TEXT    NOT NULL REFERENCES matches (id),
    number   INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    move     TEXT    NOT NULL,
    move_id  TEXT    NOT NULL,
    events   TEXT    NOT NULL, -- JSON
    made_at  BIGINT  NOT NULL,
    PRIMARY KEY (match_id, number)
);
