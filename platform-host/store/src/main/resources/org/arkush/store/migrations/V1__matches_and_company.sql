-- The same schema serves SQLite and PostgreSQL. Times are milliseconds since 1970.

-- A match is its set-up plus its moves.
CREATE TABLE matches (
    id         TEXT   PRIMARY KEY,
    game       TEXT   NOT NULL,
    setup      TEXT   NOT NULL, -- JSON: rules, options, title, plugins, round, winners
    players    TEXT   NOT NULL,
    seed       TEXT   NOT NULL,
    company    TEXT   NOT NULL, -- JSON: members, names, links, rematch. Tokens and links are only hashes here
    created_at BIGINT NOT NULL
);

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

-- What a replay would tell. Every change to a match begins by updating this row, which decides a race. It is apart
-- from the match's own row so that many fit on a page of the disk.
CREATE TABLE standings (
    match_id   TEXT    PRIMARY KEY REFERENCES matches (id),
    changed_at BIGINT  NOT NULL,
    move_count INTEGER NOT NULL,
    revision   INTEGER NOT NULL, -- of the company
    finished   INTEGER NOT NULL,
    seats      TEXT    NOT NULL, -- the winners if finished, and otherwise those awaited
    bot_due    INTEGER NOT NULL,
    unanswered INTEGER NOT NULL  -- 1 while friends are invited and none has joined
);

CREATE INDEX standings_in_order ON standings (finished, changed_at DESC);
CREATE INDEX standings_with_bot_due ON standings (match_id) WHERE bot_due = 1;
CREATE INDEX standings_unanswered ON standings (match_id) WHERE unanswered = 1;

-- Whose list each match is on.
CREATE TABLE listings (
    match_id TEXT NOT NULL REFERENCES matches (id),
    visitor  TEXT NOT NULL,
    PRIMARY KEY (match_id, visitor)
);

CREATE INDEX listings_of_visitor ON listings (visitor);
