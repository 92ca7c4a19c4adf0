// Exports and reports, of the study, a subject or one capture.

import { get, request } from "./api.js";
import { $, choice, el, fill } from "./dom.js";
import { sentence } from "./words.js";

const TITLES = {
  measurements: ["Measurements", "CSV, a row a capture"],
  csv: ["Landmarks", "CSV, a row a point"],
  "csv-wide": ["Landmarks", "CSV, a row a capture"],
  tps: ["TPS", "geomorph, tpsRelw"],
  nts: ["NTS", "NTSYS"],
  morphologika: ["Morphologika", "text"],
  morphoj: ["MorphoJ", "text"],
  "mrk.json": ["3D Slicer", "markups, on the mesh"],
  fcsv: ["3D Slicer", "FCSV, on the mesh"],
  pp: ["MeshLab", "picked points"],
  pts: ["Landmark Editor", "PTS, on the mesh"],
  npy: ["NumPy", "one array"],
  npz: ["NumPy", "arrays with names"],
};

/** `result` is the open capture's, if there is one. */
export async function openDownloads(result) {
  const formats = await get("exports");
  const scopes = [
    ["Whole study", {}],
    result?.subject && ["This subject", { subject: result.subject }],
    result && ["This capture", { capture: result.capture }],
  ].filter(Boolean);
  const file = (path, scope, [title, detail]) =>
    el(
      "button",
      { value: path, onclick: () => download(path, scope) },
      el("b", {}, title),
      el("span.faint", {}, detail),
    );
  const show = (scope) => {
    fill(
      $("#scopes"),
      scopes.map(([label, other]) => choice(label, other === scope, () => show(other))),
    );
    fill(
      $("#files"),
      file("report", scope, ["Report", "HTML, ready to print"]),
      formats.map((kind) => file(`exports/${kind}`, scope, TITLES[kind] ?? [kind])),
    );
    note("");
  };
  show(scopes[0][1]);
  $("#downloads").showModal();
}

function note(text, kind = "") {
  // The command line's options are of no use here.
  const textContent = text.replace(/ \((see )?--[^)]*\)|; see --[^)]*/g, "");
  Object.assign($("#download-note"), { textContent, className: text && `notice ${kind}` });
}

async function download(path, scope) {
  note("Preparing the file…", "busy");
  try {
    const response = await request(path, scope);
    const { name, left_out: leftOut } = JSON.parse(response.headers.get("X-Download"));
    const href = URL.createObjectURL(await response.blob());
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    note(`Downloaded ${name}.${leftOut.length ? ` Left out: ${leftOut.join("; ")}.` : ""}`, "good");
  } catch (error) {
    note(sentence(error.message), "bad");
  }
}
