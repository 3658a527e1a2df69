-- 'listed'; 'deleted' by this visitor while others keep it; or 'hidden' by the operator, who has no part in it.
ALTER TABLE listings ADD COLUMN state TEXT NOT NULL DEFAULT 'listed';

-- The ids of the matches that are gone. Other processes learn of it here, and no id is used twice.
CREATE TABLE deletions (
    match_id   TEXT   PRIMARY KEY,
    deleted_at BIGINT NOT NULL
);
CREATE INDEX deletions_in_order ON deletions (deleted_at);

-- The people whom each visitor picks from at set-up.
CREATE TABLE profiles (
    visitor  TEXT   NOT NULL,
    name_key TEXT   NOT NULL, -- the name in lower case
    name     TEXT   NOT NULL,
    colour   TEXT   NOT NULL,
    added_at BIGINT NOT NULL,
    PRIMARY KEY (visitor, name_key)
);
