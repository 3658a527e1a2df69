-- 1 once a move has been taken back or a hint given, which bars a best score. A match that is over keeps its place in
-- the scorebook.
ALTER TABLE standings ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
UPDATE standings SET assisted = 1
WHERE finished = 0 AND EXISTS (
    SELECT 1 FROM moves WHERE moves.match_id = standings.match_id AND events LIKE '%"kind":"taken-back"%');

-- The id of the next match of the series. It has a column so that deleting that match can find this one. Until now it
-- was the last field of the company's JSON, and it always has ten letters.
ALTER TABLE matches ADD COLUMN rematch TEXT;
UPDATE matches SET rematch = substr(company, length(company) - 11, 10) WHERE company LIKE '%"rematch":"__________"}';
UPDATE matches SET rematch = NULL WHERE rematch IN (SELECT match_id FROM deletions);
CREATE INDEX matches_by_rematch ON matches (rematch) WHERE rematch IS NOT NULL;
