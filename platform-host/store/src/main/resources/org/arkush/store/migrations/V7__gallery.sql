-- A row for each version of an entry that is still kept. At most one is approved, and at most one waits.
CREATE TABLE gallery (
    id             TEXT    NOT NULL,
    version        INTEGER NOT NULL,
    secret         TEXT    NOT NULL, -- names this very version
    owner          TEXT    NOT NULL, -- the hash of the author's token
    state          TEXT    NOT NULL, -- WAITING, APPROVED or REMOVED
    note           TEXT    NOT NULL DEFAULT '', -- why it was removed
    label          TEXT    NOT NULL, -- JSON: its name, description, author and credits
    words          TEXT    NOT NULL, -- what a search looks through, in lower case
    game           TEXT    NOT NULL, -- empty for Java
    plugin         TEXT    NOT NULL, -- the id of a Java file's plugin, and empty for a variant
    sha256         TEXT    NOT NULL, -- of the variant's file, or of the jar that passed its check
    checked        INTEGER NOT NULL DEFAULT 0,
    checking_until BIGINT  NOT NULL DEFAULT 0,
    verdict        TEXT    NOT NULL DEFAULT '',
    plays          INTEGER NOT NULL, -- the same in all of an entry's rows
    listed_at      BIGINT  NOT NULL, -- when it came into its state
    PRIMARY KEY (id, version)
);
CREATE INDEX gallery_by_time ON gallery (state, listed_at, id);
CREATE INDEX gallery_by_plays ON gallery (state, plays, listed_at, id);
CREATE INDEX gallery_by_owner ON gallery (owner);
CREATE INDEX gallery_by_plugin ON gallery (plugin);

-- The large parts lie apart, so that a search does not read past them.
CREATE TABLE gallery_files (
    id      TEXT    NOT NULL,
    version INTEGER NOT NULL,
    text    TEXT    NOT NULL,
    report  TEXT    NOT NULL DEFAULT '', -- of a Java file's check
    jar     BYTEA,
    PRIMARY KEY (id, version)
);

CREATE TABLE gallery_reports (
    id          TEXT   NOT NULL,
    visitor     TEXT   NOT NULL,
    reason      TEXT   NOT NULL,
    reported_at BIGINT NOT NULL,
    PRIMARY KEY (id, visitor)
);

-- A visitor may act for the owner whose seats they have carried to their device.
CREATE TABLE gallery_proxies (
    visitor TEXT NOT NULL,
    owner   TEXT NOT NULL,
    PRIMARY KEY (visitor, owner)
);
