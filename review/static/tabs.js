// The contents of each tab.

import { el } from "./dom.js";
import { UNITS, amount, badge, counted, doubt, moment, sentence } from "./words.js";

const EXPRESSIONS = ["eyes closed", "lips parted"];

const note = (text) => el("p.note", {}, text);
const named = (name, title) => el("td", {}, title !== name && el("span", {}, sentence(title)), el("code", {}, name));
const table = (headings, rows) =>
  el(
    "table",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        headings.map((text) => el("th", {}, text)),
      ),
    ),
    el("tbody", {}, rows),
  );

export function landmarksTab({ draft, onSelect }) {
  const { points } = draft;
  const row = (name) => {
    const { origin = "missing", error_mm: error } = points[name] ?? {};
    const [title, place] = draft.capture.catalogue[name];
    return el(
      "button.landmark",
      { value: name, title: place, ariaCurrent: String(name === draft.selected), onclick: () => onSelect(name) },
      el(`i.dot.${origin}`, { title: origin }),
      el("code", {}, name),
      el("span", {}, title),
      el(`small.${doubt(error)}`, {}, error ? `±${error.toFixed(1)} mm` : origin),
    );
  };
  return [
    draft.figures.sides_swapped && el("p.notice.bad", {}, "Left and right look swapped: _l is the subject's left."),
    draft.names.map(row),
  ];
}

export function measurementsTab({ draft }) {
  const { definitions, automatic_measurements: automatic } = draft.capture;
  const { measurements, mm_per_unit: scale, unit: unitWords } = draft.figures;
  if (!scale)
    return note(
      "Nothing is measured until the file's unit is known. That takes four landmarks across a face of human size.",
    );
  const changes = Object.keys(measurements).some((name) => Math.abs(measurements[name] - automatic[name]) >= 0.05);
  const rows = Object.entries(measurements).map(([name, value]) => {
    const [title, unit] = definitions[name] ?? [name, "mm"];
    const change = amount(value - (automatic[name] ?? value), unit);
    const shown = Number(change) === 0 ? "" : change > 0 ? `+${change}` : change.replace("-", "−");
    return el(
      "tr",
      {},
      named(name, title),
      el("td", {}, amount(value, unit), el("small", {}, UNITS[unit])),
      changes && el("td.change", {}, shown),
    );
  });
  const tick = (name) =>
    el(
      "label",
      {},
      el("input", {
        type: "checkbox",
        defaultChecked: draft.edit.expression.includes(name),
        disabled: draft.locked,
        onchange: (event) => draft.express(name, event.target.checked),
      }),
      sentence(name),
    );
  const provisional = draft.dirty || draft.capture.result.verdict !== "accepted";
  return [
    note(`${sentence(unitWords)}.${provisional ? " These count only once saved and accepted." : ""}`),
    el("div.expression", { title: "Measurements that these spoil are left out" }, EXPRESSIONS.map(tick)),
    table(["Measurement", "Value", ...(changes ? ["vs auto"] : [])], rows),
  ];
}

export function repeatsTab({ draft, repeats, onOpen }) {
  const { capture: own, definitions, result } = draft.capture;
  if (!result.subject)
    return note("This capture has no subject, so it has no repeats. Give it one with `nasion assign`.");
  if (!repeats) return note("Loading…");
  const others = Object.keys(repeats.measurements);
  const letter = (id) => (id === own ? "This" : others.includes(id) && String.fromCharCode(65 + others.indexOf(id)));
  const captures = repeats.captures.map((summary) =>
    el(
      "button.sibling",
      { disabled: summary.capture === own, onclick: () => onOpen(summary.capture) },
      el("b", {}, letter(summary.capture)),
      el("span", {}, [summary.visit, summary.file].filter(Boolean).join(" · ")),
      badge(summary.verdict),
    ),
  );
  if (!others.length)
    return [captures, note("No repeats yet. Those are accepted captures of one subject in one visit.")];

  const columns = [draft.figures.measurements, ...others.map((id) => repeats.measurements[id])];
  const { precision } = repeats;
  const rows = Object.entries(definitions).map(([name, [title, unit]]) => {
    const values = columns.map((column) => column[name]);
    const known = values.filter((value) => value !== undefined);
    const apart = unit === "mm" && Math.max(...known) - Math.min(...known) > repeats.mismatch_mm;
    const cells = [...values, ...(precision ? [precision.figures[name]?.[2]] : [])].map((value) =>
      el("td", {}, amount(value, unit)),
    );
    return known.length > 1 && el(`tr.${apart ? "apart" : ""}`, {}, named(name, title), cells);
  });
  const pairs = Math.max(...Object.values(precision?.figures ?? {}).map(([count]) => count), 0);
  const tem = precision
    ? ` TEM is the technical error of ${precision.kind === "automatic" ? "the detector" : precision.method}, over ${counted(pairs, "pair")}.`
    : "";
  return [
    captures,
    note(`In mm and degrees, marked where more than ${repeats.mismatch_mm} mm apart.${tem}`),
    table(["Measurement", "This", ...others.map(letter), ...(precision ? ["TEM"] : [])], rows),
  ];
}

export function historyTab({ draft }) {
  const kinds = { automatic: "Detected", correction: "Reviewed", imported: "Imported" };
  const entry = ({ kind, by, at, verdict, reasons, placed, current }) =>
    el(
      "li",
      {},
      el("div", {}, el("b", {}, `${kinds[kind]} by ${by}`), badge(verdict)),
      el("p.faint", {}, moment(at), current && " · current"),
      placed.length > 0 &&
        el("p", {}, `By hand: ${placed.length > 8 ? counted(placed.length, "point") : placed.join(", ")}`),
      reasons.length > 0 && el("p", {}, sentence(reasons.join("; "))),
    );
  return [el("ol.history", {}, draft.capture.history.map(entry)), note("Every set is kept. Nothing is overwritten.")];
}
