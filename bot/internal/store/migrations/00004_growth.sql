-- Indexes and kept totals, so that nothing reads or writes more as the database grows.

-- +goose Up
-- The ids that a record holds, sorted and joined, and a row for each in table_people.
-- It is NULL until the next start has read the record.
ALTER TABLE tables ADD COLUMN people TEXT;
CREATE INDEX tables_unread ON tables (id) WHERE people IS NULL;
CREATE TABLE table_people (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id  TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX table_people_user ON table_people (user_id);

CREATE INDEX tables_closed ON tables (place, updated_at) WHERE place IS NULL;
CREATE INDEX screens_user ON screens (user_id) WHERE user_id <> '';
CREATE INDEX screens_hooked ON screens (live_until) WHERE hook <> '';
CREATE INDEX members_guild ON members (guild_id);
CREATE INDEX introductions_recipient ON introductions (recipient_id);
CREATE INDEX shoes_expiring ON shoes (retired_at) WHERE retired_at > 0;

-- Set once pruning has seen that the user is a member somewhere, so it need not look again.
ALTER TABLE inboxes ADD COLUMN of_member BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE inboxes SET of_member = TRUE WHERE user_id IN (SELECT user_id FROM members);
CREATE INDEX inboxes_unclaimed ON inboxes (user_id) WHERE NOT of_member AND (NOT stopped OR channel_id <> '');

-- An erasure that has been asked for and is not finished.
CREATE TABLE erasures (
    user_id      TEXT PRIMARY KEY,
    -- What takes the user's place among the daily's entrants.
    alias        TEXT NOT NULL,
    requested_at BIGINT NOT NULL,
    -- Set once the accounts and names are gone, and only past boards and shoes are left.
    history_only BOOLEAN NOT NULL
);

-- A purse's line in the ranking: its results under all rules, with what it carried.
ALTER TABLE purses ADD COLUMN winnings BIGINT NOT NULL DEFAULT 0;
ALTER TABLE purses ADD COLUMN rounds BIGINT NOT NULL DEFAULT 0;
UPDATE purses SET
    winnings = carried + COALESCE((SELECT SUM(r.net) FROM blackjack_results r WHERE r.guild_id = purses.guild_id AND r.user_id = purses.user_id), 0),
    rounds = COALESCE((SELECT SUM(r.rounds) FROM blackjack_results r WHERE r.guild_id = purses.guild_id AND r.user_id = purses.user_id), 0);
CREATE INDEX purses_ranking ON purses (guild_id, winnings DESC, rounds DESC, user_id) WHERE rounds > 0;
CREATE INDEX purses_user ON purses (user_id);
-- When chips last moved. A purse of no server expires by it.
ALTER TABLE purses ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX purses_personal ON purses (guild_id, used_at) WHERE guild_id = '';

DROP INDEX ledger_purse;
CREATE INDEX ledger_purse ON ledger (guild_id, user_id, entered_at);
CREATE INDEX ledger_unfolded ON ledger (entered_at) WHERE entered_at > 0;

-- Copied from the board, so that history and stats read one stretch of an index. The
-- IMPs are those of the player's side.
ALTER TABLE bridge_players ADD COLUMN ended_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE bridge_players ADD COLUMN scored BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE bridge_players ADD COLUMN imps INTEGER;
DROP INDEX bridge_players_user;
UPDATE bridge_players SET ended_at = b.ended_at, scored = b.score_ns IS NOT NULL,
    imps = CASE WHEN seat IN ('N', 'S') THEN b.imps_ns ELSE -b.imps_ns END
    FROM bridge_boards b WHERE b.id = board_id;
CREATE INDEX bridge_players_user ON bridge_players (user_id, guild_id, ended_at, scored, ranked, declared, made, imps);

-- On an entrant's first board, their score for the whole day, once that has been added up.
ALTER TABLE daily_entries ADD COLUMN day_percent DOUBLE PRECISION;
DROP INDEX daily_entries_user;
CREATE INDEX daily_entries_user ON daily_entries (user_id, day);
CREATE INDEX daily_entries_day ON daily_entries (day);
CREATE INDEX daily_entries_erased ON daily_entries (day) WHERE alias <> '';
CREATE INDEX daily_boards_day ON daily_boards (day);

-- The daily's standings for a month, named by its first day, added up through one of
-- its days. Both tables can be made again from the entries.
CREATE TABLE daily_months (
    guild_id TEXT NOT NULL,
    month    TEXT NOT NULL,
    through  TEXT NOT NULL,
    PRIMARY KEY (guild_id, month)
);
CREATE INDEX daily_months_month ON daily_months (month);
CREATE TABLE daily_totals (
    guild_id TEXT NOT NULL,
    month    TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    percent  DOUBLE PRECISION NOT NULL,
    days     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, month, user_id),
    FOREIGN KEY (guild_id, month) REFERENCES daily_months (guild_id, month) ON DELETE CASCADE
);
CREATE INDEX daily_totals_ranking ON daily_totals (month, guild_id, percent DESC);
CREATE INDEX daily_totals_user ON daily_totals (user_id);
