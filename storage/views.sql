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
       (SELECT unit FROM definitions WHERE name = m.key) AS unit,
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
       (SELECT unit FROM definitions WHERE name = m.key) AS unit,
       c.visit, s.id AS set_id, s.kind, s.method, s.verdict, s.unit_source, s.latest,
       s.id = c.current_set AS is_current
FROM captures c JOIN sets s ON s.capture = c.capture, json_each(s.measurements) m;

CREATE VIEW measurement_definitions AS
SELECT name, title, unit, formula, built_in FROM definitions;

CREATE VIEW subjects AS
SELECT n.subject, p.sex, p.birth_date, p.group_name,
       (SELECT count(*) FROM captures c WHERE c.subject = n.subject) AS n_captures
FROM (SELECT subject FROM people UNION SELECT subject FROM captures WHERE subject IS NOT NULL) n
LEFT JOIN people p ON p.subject = n.subject;

-- Age counts from the last birthday, so that it is whole on each one.
CREATE VIEW demographics AS
SELECT capture, subject, visit, day, sex, group_name,
       CASE WHEN day >= birth_date
            THEN years + (julianday(day) - julianday(birth_date, years || ' years')) / 365.25 END AS age
FROM (SELECT c.capture, c.subject, c.visit, c.day, p.sex, p.birth_date, p.group_name,
             (replace(c.day, '-', '') - replace(p.birth_date, '-', '')) / 10000 AS years
      FROM captures c LEFT JOIN people p ON p.subject = c.subject);

-- The norm for the subject's own sex is preferred. One for all ages needs no age.
CREATE VIEW capture_norms AS
SELECT d.capture, d.subject, d.sex, d.age, n.measurement, n.mean, n.sd, n.source
FROM demographics d JOIN norms n
  ON (n.sex = d.sex OR n.sex IS NULL)
 AND (d.age >= n.age_from AND d.age < n.age_below OR n.age_from = 0 AND n.age_below >= 200)
WHERE n.sex IS NOT NULL OR NOT EXISTS (
    SELECT 1 FROM norms own WHERE own.measurement = n.measurement AND own.sex = d.sex
       AND (d.age >= own.age_from AND d.age < own.age_below OR own.age_from = 0 AND own.age_below >= 200));

CREATE VIEW z_scores AS
SELECT m.capture, m.subject, m.name, m.value, m.unit, (m.value - n.mean) / n.sd AS z,
       n.mean AS norm_mean, n.sd AS norm_sd, n.source, n.sex, n.age, m.visit, m.model
FROM measurements m CROSS JOIN capture_norms n ON n.capture = m.capture AND n.measurement = m.name;

CREATE VIEW repeat_captures AS
SELECT r.subject, r.visit, r.day, r.method, r.kind, c.key + 1 AS position, c.value AS capture
FROM repeats r, json_each(r.captures) c;

CREATE VIEW subject_repeatability AS
SELECT r.subject, r.visit, r.day, m.key AS measurement, r.method, r.kind,
       json_extract(m.value, '$[0]') AS n_pairs, json_extract(m.value, '$[1]') AS mad,
       json_extract(m.value, '$[2]') AS tem, json_extract(m.value, '$[3]') AS max_ad
FROM repeats r, json_each(r.figures) m;

CREATE VIEW subject_landmark_repeatability AS
SELECT r.subject, r.visit, r.day, p.key AS landmark, r.method, r.kind, p.value AS scatter_mm
FROM repeats r, json_each(r.scatter) p;

CREATE VIEW study_figures AS
SELECT f.*, (SELECT json_extract(value, '$.seq') FROM settings WHERE name = 'figures') AS as_of_seq FROM figures f;

CREATE VIEW repeatability AS
SELECT name AS measurement, method, kind, (SELECT unit FROM definitions d WHERE d.name = f.name) AS unit,
       json_extract(data, '$.n_subjects') AS n_subjects, json_extract(data, '$.n_pairs') AS n_pairs,
       json_extract(data, '$.mean') AS mean, json_extract(data, '$.mad') AS mad,
       json_extract(data, '$.median_ad') AS median_ad, json_extract(data, '$.tem') AS tem,
       json_extract(data, '$.rtem') AS rtem, json_extract(data, '$.icc') AS icc,
       json_extract(data, '$.icc_form') AS icc_form, json_extract(data, '$.icc_low') AS icc_low,
       json_extract(data, '$.icc_high') AS icc_high, json_extract(data, '$.bias') AS bias,
       json_extract(data, '$.loa_low') AS loa_low, json_extract(data, '$.loa_high') AS loa_high, as_of_seq
FROM study_figures f WHERE topic = 'repeatability';

CREATE VIEW landmark_repeatability AS
SELECT name AS landmark, method, kind,
       json_extract(data, '$.n_subjects') AS n_subjects, json_extract(data, '$.n_captures') AS n_captures,
       json_extract(data, '$.scatter_mm') AS scatter_mm, as_of_seq
FROM study_figures WHERE topic = 'landmark_repeatability';

CREATE VIEW shape_repeatability AS
SELECT method, kind,
       json_extract(data, '$.n_subjects') AS n_subjects, json_extract(data, '$.n_captures') AS n_captures,
       json_extract(data, '$.repeatability') AS repeatability, json_extract(data, '$.landmarks') AS landmarks, as_of_seq
FROM study_figures WHERE topic = 'shape_repeatability';

CREATE VIEW agreement AS
SELECT name AS measurement, method, kind, observer,
       (SELECT unit FROM definitions d WHERE d.name = f.name) AS unit,
       json_extract(data, '$.n_subjects') AS n_subjects, json_extract(data, '$.n_pairs') AS n_pairs,
       json_extract(data, '$.mean') AS mean, json_extract(data, '$.mad') AS mad,
       json_extract(data, '$.median_ad') AS median_ad, json_extract(data, '$.tem') AS tem,
       json_extract(data, '$.rtem') AS rtem, json_extract(data, '$.icc') AS icc,
       json_extract(data, '$.icc_form') AS icc_form, json_extract(data, '$.icc_low') AS icc_low,
       json_extract(data, '$.icc_high') AS icc_high, json_extract(data, '$.bias') AS bias,
       json_extract(data, '$.loa_low') AS loa_low, json_extract(data, '$.loa_high') AS loa_high, as_of_seq
FROM study_figures f WHERE topic = 'agreement';

CREATE VIEW landmark_agreement AS
SELECT name AS landmark, method, kind, observer,
       json_extract(data, '$.n_captures') AS n_captures, json_extract(data, '$.mean_mm') AS mean_mm,
       json_extract(data, '$.median_mm') AS median_mm, json_extract(data, '$.max_mm') AS max_mm, as_of_seq
FROM study_figures WHERE topic = 'landmark_agreement';
