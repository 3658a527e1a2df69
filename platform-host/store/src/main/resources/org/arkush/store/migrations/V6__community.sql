-- What the operator has said of this server. There is always one row.
CREATE TABLE community (
    name         TEXT    NOT NULL,
    notice       TEXT    NOT NULL,
    members_only INTEGER NOT NULL,
    join_code    TEXT    NOT NULL, -- empty while there is none. It is not hashed, since it is shown again and again
    revision     INTEGER NOT NULL  -- rises whenever somebody may have lost the right to be here
);
INSERT INTO community (name, notice, members_only, join_code, revision) VALUES ('', '', 0, '', 0);

-- Every visitor who is not a plain guest.
CREATE TABLE roles (
    visitor  TEXT   PRIMARY KEY, -- the hash of their token
    role     TEXT   NOT NULL,    -- BARRED, MEMBER or MODERATOR
    name     TEXT   NOT NULL,
    name_key TEXT   NOT NULL,    -- the name in lower case
    since    BIGINT NOT NULL
);

-- The links that each make one moderator.
CREATE TABLE moderator_links (
    hash       TEXT   PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

-- The variants that guests keep for themselves.
CREATE TABLE guest_variants (
    id       TEXT   PRIMARY KEY,
    visitor  TEXT   NOT NULL,
    file     TEXT   NOT NULL, -- TOML
    added_at BIGINT NOT NULL
);
CREATE INDEX guest_variants_of_visitor ON guest_variants (visitor);
