-- When the match last changed in a way that all may know. Null while that is changed_at.
ALTER TABLE standings ADD COLUMN shown_at BIGINT;

-- Links that carry all of a person's seats to another device.
CREATE TABLE transfers (
    maker       TEXT    PRIMARY KEY, -- the hash of their token
    is_operator INTEGER NOT NULL,
    hash        TEXT    NOT NULL UNIQUE,
    expires_at  BIGINT  NOT NULL
);
