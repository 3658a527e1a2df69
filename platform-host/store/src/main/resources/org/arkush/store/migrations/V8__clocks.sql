-- JSON: each seat's clock. Null in a match that has none, or whose clocks have not been started.
ALTER TABLE standings ADD COLUMN clocks TEXT;
-- When the first running clock runs out. Like the times in that JSON, it is the time of day less the downtime below.
ALTER TABLE standings ADD COLUMN deadline BIGINT;
CREATE INDEX standings_by_deadline ON standings (deadline) WHERE deadline IS NOT NULL;

-- One row. Each process updates it every second while a clock is running.
CREATE TABLE uptime (
    beat_at  BIGINT NOT NULL,
    downtime BIGINT NOT NULL -- the sum of the gaps between beats that were too long
);

INSERT INTO uptime (beat_at, downtime) VALUES (0, 0);
