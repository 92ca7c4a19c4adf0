CREATE TABLE captures (
    number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    capture TEXT NOT NULL,
    path TEXT NOT NULL,
    driver TEXT NOT NULL,
    revision INTEGER NOT NULL,
    size INTEGER NOT NULL,
    side_files TEXT NOT NULL,
    readable BOOLEAN NOT NULL,
    set_aside BOOLEAN NOT NULL,
    subject TEXT,
    visit TEXT,
    subject_fixed BOOLEAN NOT NULL,
    visit_fixed BOOLEAN NOT NULL,
    captured_at TEXT,
    day TEXT,
    dated_by TEXT,
    received_at TEXT NOT NULL,
    current_set INTEGER,
    verdict TEXT NOT NULL,
    UNIQUE (capture)
);
CREATE INDEX captures_by_subject ON captures (subject);
CREATE INDEX captures_by_verdict ON captures (verdict);

CREATE TABLE definitions (
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    kind TEXT NOT NULL,
    landmarks JSON NOT NULL,
    unit TEXT NOT NULL,
    formula TEXT NOT NULL,
    built_in BOOLEAN NOT NULL,
    PRIMARY KEY (name)
);

CREATE TABLE erased (
    capture TEXT NOT NULL,
    PRIMARY KEY (capture)
);

CREATE TABLE events (
    seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    type TEXT NOT NULL,
    capture TEXT,
    subject TEXT,
    data TEXT NOT NULL
);
CREATE INDEX events_by_capture ON events (capture);

CREATE TABLE figures (
    id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    kind TEXT NOT NULL,
    method TEXT NOT NULL,
    observer TEXT,
    name TEXT,
    data JSON NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE files (
    "key" BLOB NOT NULL,
    path BLOB,
    signature BLOB,
    capture TEXT,
    PRIMARY KEY ("key")
);
CREATE INDEX files_by_capture ON files (capture);

CREATE TABLE norms (
    id INTEGER NOT NULL,
    measurement TEXT NOT NULL,
    sex TEXT,
    age_from FLOAT NOT NULL,
    age_below FLOAT NOT NULL,
    mean FLOAT NOT NULL,
    sd FLOAT NOT NULL,
    source TEXT,
    PRIMARY KEY (id)
);
CREATE INDEX norms_by_measurement ON norms (measurement);

CREATE TABLE people (
    subject TEXT NOT NULL,
    sex TEXT,
    birth_date DATE,
    group_name TEXT,
    PRIMARY KEY (subject)
);

CREATE TABLE repeats (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL,
    visit TEXT,
    day TEXT,
    kind TEXT NOT NULL,
    method TEXT NOT NULL,
    signature TEXT NOT NULL,
    captures JSON NOT NULL,
    mismatches JSON NOT NULL,
    names TEXT NOT NULL,
    measurements BLOB NOT NULL,
    points BLOB NOT NULL,
    figures JSON NOT NULL,
    scatter JSON NOT NULL
);
CREATE INDEX repeats_by_method ON repeats (kind, method);
CREATE INDEX repeats_by_subject ON repeats (subject);

CREATE TABLE settings (
    name TEXT NOT NULL,
    value JSON NOT NULL,
    PRIMARY KEY (name)
);

CREATE TABLE strikes (
    capture TEXT NOT NULL,
    strikes INTEGER NOT NULL,
    PRIMARY KEY (capture)
);

CREATE TABLE sets (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    capture TEXT NOT NULL,
    revision INTEGER NOT NULL,
    kind TEXT NOT NULL,
    method TEXT NOT NULL,
    latest BOOLEAN NOT NULL,
    detector TEXT NOT NULL,
    model TEXT,
    observer TEXT,
    created_at TEXT NOT NULL,
    verdict TEXT NOT NULL,
    reasons JSON NOT NULL,
    mm_per_unit FLOAT,
    unit_source TEXT,
    expression JSON NOT NULL,
    head_axes JSON,
    measurements JSON NOT NULL,
    landmarks JSON NOT NULL,
    FOREIGN KEY(capture) REFERENCES captures (capture) ON DELETE CASCADE
);
CREATE INDEX sets_by_capture ON sets (capture, kind, method);
CREATE INDEX sets_by_method ON sets (kind, method, verdict);
