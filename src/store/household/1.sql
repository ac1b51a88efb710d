-- Version 1 of the household's file. A game's id is stored as a signed number, and a time in seconds since 1970.

CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    likeness TEXT NOT NULL UNIQUE,
    pilot TEXT NOT NULL,
    colour TEXT NOT NULL,
    is_offered INTEGER NOT NULL,
    -- A JSON object, by game.
    head_starts TEXT NOT NULL DEFAULT '{}',
    -- Higher for whoever sat down later.
    last_seated INTEGER NOT NULL DEFAULT 0,
    games INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE former_names (likeness TEXT PRIMARY KEY, person INTEGER NOT NULL) STRICT;

CREATE TABLE guests (colour TEXT PRIMARY KEY, games INTEGER NOT NULL, wins INTEGER NOT NULL) STRICT;

CREATE TABLE firsts (
    person INTEGER NOT NULL,
    deed TEXT NOT NULL,
    board_zh TEXT NOT NULL,
    board_en TEXT NOT NULL,
    game INTEGER NOT NULL,
    time INTEGER NOT NULL,
    UNIQUE (person, deed, board_zh, board_en)
) STRICT;

-- Who played under which name. A copy of a game from before a renaming has a row of its own.
CREATE TABLE seats (
    game INTEGER,
    colour TEXT,
    likeness TEXT,
    person INTEGER,
    pilot TEXT NOT NULL,
    PRIMARY KEY (game, colour, likeness)
) STRICT, WITHOUT ROWID;

-- The games that are in the records already.
CREATE TABLE counted (game INTEGER PRIMARY KEY) STRICT;

-- What the games of an evening added to the records, in case one is undone and ends differently.
CREATE TABLE fresh_results (
    game INTEGER NOT NULL,
    colour TEXT NOT NULL,
    person INTEGER,
    wins INTEGER NOT NULL,
    time INTEGER NOT NULL
) STRICT;

-- The company and the winners have one player on each line.
CREATE TABLE evenings (
    company TEXT,
    game INTEGER,
    winners TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (company, game)
) STRICT;

-- The changes are a JSON object.
CREATE TABLE house_rules (game TEXT PRIMARY KEY, changes TEXT NOT NULL) STRICT;

-- One row at most. The board is the text of its file, or a built-in game's name.
CREATE TABLE lineup (board TEXT NOT NULL, has_real_die INTEGER NOT NULL) STRICT;

-- The pilot and the head starts are for a guest or a computer. A person has their own.
CREATE TABLE sitters (
    seat INTEGER PRIMARY KEY CHECK (seat BETWEEN 0 AND 3),
    name TEXT NOT NULL,
    person INTEGER,
    player TEXT NOT NULL,
    pilot TEXT,
    colour TEXT,
    starts INTEGER NOT NULL,
    head_starts TEXT NOT NULL
) STRICT;

-- The files of earlier releases. One that could not be read whole has the fault that the player was told of.
CREATE TABLE imports (file TEXT PRIMARY KEY, fault TEXT) STRICT;
