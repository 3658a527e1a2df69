-- A club at its present meeting. Each earlier meeting is a row too, with no codes and no visitors.
CREATE TABLE clubs (
    id         TEXT    PRIMARY KEY,
    revision   INTEGER NOT NULL, -- Every change begins by locking the row at the revision that it read
    state      TEXT    NOT NULL, -- JSON: the plan, the members, and the rounds with their results
    changed_at BIGINT  NOT NULL
);

-- The code that a club is joined by, and those that put one member back.
CREATE TABLE club_codes (
    code    TEXT PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs (id)
);
CREATE INDEX club_codes_of_club ON club_codes (club_id);

-- Whose list each club is on.
CREATE TABLE club_visitors (
    club_id TEXT NOT NULL REFERENCES clubs (id),
    visitor TEXT NOT NULL,
    PRIMARY KEY (club_id, visitor)
);
CREATE INDEX club_visitors_of_visitor ON club_visitors (visitor);
