-- Version 4: presents, postcards, the album and people's own pictures. An owner is `person 7` or `guest fox`.

-- A present for earlier games has no game. A sticker's spot is in thousandths of its page.
CREATE TABLE presents (
    owner TEXT NOT NULL,
    present TEXT NOT NULL,
    game INTEGER,
    is_opened INTEGER NOT NULL DEFAULT FALSE,
    is_worn INTEGER NOT NULL DEFAULT FALSE,
    x INTEGER,
    y INTEGER,
    UNIQUE (owner, present)
) STRICT;

CREATE TABLE postcards (owner TEXT, stop TEXT, game INTEGER NOT NULL, PRIMARY KEY (owner, stop)) STRICT;

-- A game that ends after the last present. The snapshot is a JSON object.
CREATE TABLE album (owner TEXT, game INTEGER, snapshot TEXT NOT NULL, PRIMARY KEY (owner, game)) STRICT;

CREATE TABLE photos (owner TEXT PRIMARY KEY, id INTEGER NOT NULL, jpeg BLOB NOT NULL) STRICT;

-- The person that a guest with that pilot became. A seat that the guest had until then is theirs.
CREATE TABLE heirs (pilot TEXT PRIMARY KEY, person INTEGER NOT NULL) STRICT;
ALTER TABLE seats ADD COLUMN heir INTEGER;

-- One row.
CREATE TABLE tour (is_open INTEGER NOT NULL) STRICT;
INSERT INTO tour VALUES (FALSE);
