-- A month is named by its first day. A cost is in thousandths of a bet.

-- +goose Up
CREATE TABLE challenge_days (
    guild_id TEXT NOT NULL,
    day      TEXT NOT NULL,
    secret   TEXT NOT NULL,
    rules    TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE INDEX challenge_days_day ON challenge_days (day);

-- One row for each challenge that a member has begun.
CREATE TABLE challenge_entries (
    guild_id TEXT NOT NULL,
    day      TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    -- Each hand's cost, as JSON. It is empty until the last hand is over.
    costs    TEXT NOT NULL DEFAULT '',
    given_up INTEGER NOT NULL DEFAULT 0,
    points   INTEGER NOT NULL DEFAULT 0,
    shared   BOOLEAN NOT NULL DEFAULT FALSE,
    -- Erasure empties today's row and leaves it until tomorrow, or it would give a second try.
    erased   BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE INDEX challenge_entries_user ON challenge_entries (user_id, day);
CREATE INDEX challenge_entries_day ON challenge_entries (day);
CREATE INDEX challenge_entries_erased ON challenge_entries (day) WHERE erased;

-- Set on a day's last board.
ALTER TABLE daily_entries ADD COLUMN shared BOOLEAN NOT NULL DEFAULT FALSE;

-- The cells of the strategy chart that a player has got wrong and not yet made up for.
CREATE TABLE weaknesses (
    guild_id   TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    kind       TEXT NOT NULL,
    hand       INTEGER NOT NULL,
    up         INTEGER NOT NULL,
    owed       INTEGER NOT NULL,
    updated_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, kind, hand, up)
);
CREATE INDEX weaknesses_user ON weaknesses (user_id);
CREATE INDEX weaknesses_updated ON weaknesses (updated_at);

-- A player's total in a month: chips won over so many rounds, or challenge points over so many days.
CREATE TABLE seasons (
    guild_id TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    month    TEXT NOT NULL,
    contest  TEXT NOT NULL,
    score    BIGINT NOT NULL,
    played   BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, month, contest)
);
CREATE INDEX seasons_ranking ON seasons (guild_id, month, contest, score DESC, played DESC, user_id);
CREATE INDEX seasons_month ON seasons (month);

-- Set for the loss of one season, which is kept only while that lasts.
ALTER TABLE erased_losses ADD COLUMN month TEXT NOT NULL DEFAULT '';
CREATE INDEX erased_losses_month ON erased_losses (month) WHERE month <> '';

-- Where the daily post goes, if anywhere, and the last day that had one.
ALTER TABLE server_settings ADD COLUMN post_channel TEXT NOT NULL DEFAULT '';
ALTER TABLE server_settings ADD COLUMN posted_day TEXT NOT NULL DEFAULT '';
CREATE INDEX server_settings_posts ON server_settings (posted_day) WHERE post_channel <> '';
