-- The key pair that signs this server's notices. The one row is added when it is first needed.
CREATE TABLE push_keys (
    id          INTEGER PRIMARY KEY,
    private_key TEXT    NOT NULL,
    public_key  TEXT    NOT NULL
);

-- The browsers that have asked to be told of their turns.
CREATE TABLE push_subscriptions (
    visitor      TEXT    PRIMARY KEY,
    is_operator  INTEGER NOT NULL,
    endpoint     TEXT    NOT NULL UNIQUE,
    p256dh       TEXT    NOT NULL,
    auth         TEXT    NOT NULL,
    language     TEXT    NOT NULL,
    renewed_at   BIGINT  NOT NULL,
    paused_until BIGINT            -- as the push service asked, with Retry-After
);

CREATE INDEX push_subscriptions_by_age ON push_subscriptions (renewed_at);
