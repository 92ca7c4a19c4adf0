-- The documented views. They are made afresh after every migration.

CREATE VIEW results AS
SELECT c.capture, c.path, c.subject, c.visit, s.detector, s.model, c.verdict,
       (SELECT group_concat(value, '; ') FROM json_each(s.reasons)) AS reasons,
       c.revision, c.driver, c.captured_at, c.day, c.received_at, s.observer, s.mm_per_unit, s.unit_source,
       s.id AS set_id
FROM captures c JOIN sets s ON s.id = c.current_set;

CREATE VIEW landmark_sets AS
SELECT s.id AS set_id, c.capture, c.subject, c.visit, c.captured_at, s.revision, s.kind, s.method,
       s.detector, s.model, s.observer, s.verdict,
       (SELECT group_concat(value, '; ') FROM json_each(s.reasons)) AS reasons,
       s.mm_per_unit, s.unit_source, s.created_at, s.latest, s.id = c.current_set AS is_current
FROM captures c JOIN sets s ON s.capture = c.capture;

CREATE VIEW landmarks AS
SELECT c.capture, c.subject, p.key AS name,
       json_extract(p.value, '$[0]') AS x, json_extract(p.value, '$[1]') AS y,
       json_extract(p.value, '$[2]') AS z, json_extract(p.value, '$[3]') AS origin,
       json_extract(p.value, '$[4]') AS error_mm,
       c.visit, c.captured_at, s.detector, s.model, s.observer, s.unit_source, s.id AS set_id
FROM captures c JOIN sets s ON s.id = c.current_set, json_each(s.landmarks) p
WHERE s.verdict = 'accepted' AND s.mm_per_unit IS NOT NULL
  AND json_extract(p.value, '$[3]') != 'extrapolated';

CREATE VIEW measurements AS
SELECT c.capture, c.subject, m.key AS name, m.value,
       (SELECT unit FROM units WHERE measurement = m.key) AS unit,
       c.visit, c.captured_at, s.detector, s.model, s.observer, s.unit_source, s.id AS set_id
FROM captures c JOIN sets s ON s.id = c.current_set, json_each(s.measurements) m
WHERE s.verdict = 'accepted';

CREATE VIEW all_landmarks AS
SELECT c.capture, c.subject, p.key AS name,
       json_extract(p.value, '$[0]') AS x, json_extract(p.value, '$[1]') AS y,
       json_extract(p.value, '$[2]') AS z, json_extract(p.value, '$[3]') AS origin,
       json_extract(p.value, '$[4]') AS error_mm,
       c.visit, s.id AS set_id, s.kind, s.method, s.verdict, s.mm_per_unit, s.latest,
       s.id = c.current_set AS is_current
FROM captures c JOIN sets s ON s.capture = c.capture, json_each(s.landmarks) p;

CREATE VIEW all_measurements AS
SELECT c.capture, c.subject, m.key AS name, m.value,
       (SELECT unit FROM units WHERE measurement = m.key) AS unit,
       c.visit, s.id AS set_id, s.kind, s.method, s.verdict, s.unit_source, s.latest,
       s.id = c.current_set AS is_current
FROM captures c JOIN sets s ON s.capture = c.capture, json_each(s.measurements) m;
