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

CREATE TABLE files (
    "key" BLOB NOT NULL,
    path BLOB,
    signature BLOB,
    capture TEXT,
    attempts INTEGER NOT NULL,
    PRIMARY KEY ("key")
);
CREATE INDEX files_by_capture ON files (capture);

CREATE TABLE settings (
    name TEXT NOT NULL,
    value JSON NOT NULL,
    PRIMARY KEY (name)
);

CREATE TABLE subjects (
    subject TEXT NOT NULL,
    sex TEXT,
    birth_date DATE,
    group_name TEXT,
    PRIMARY KEY (subject)
);

CREATE TABLE units (
    measurement TEXT NOT NULL,
    unit TEXT NOT NULL,
    PRIMARY KEY (measurement)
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
CREATE INDEX sets_by_capture ON sets (capture);
