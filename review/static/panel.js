// The tabs beside the 3D view, and the selected landmark's definition beneath them.

import { coalesced, get } from "./api.js";
import { $, choice, el, fill } from "./dom.js";
import { historyTab, landmarksTab, measurementsTab, repeatsTab } from "./tabs.js";
import { counted, sentence } from "./words.js";

const TABS = { Landmarks: landmarksTab, Measurements: measurementsTab, Repeats: repeatsTab, History: historyTab };
const ORIGINS = {
  detected: "Detected on the surface",
  inferred: "Inferred from the face's shape",
  extrapolated: "Extrapolated where the scan has no surface, so not measured",
  manual: "Placed by hand",
};

export class Panel {
  #tab = "Landmarks";
  #draft = null;
  #repeats = null;
  #selected = null;

  constructor({ viewer, onOpen }) {
    Object.assign(this, { viewer, onOpen });
    this.loadRepeats = coalesced(async () => {
      const draft = this.#draft;
      if (this.#tab !== "Repeats") return;
      const repeats = await get(`captures/${draft.capture.capture}/repeats`);
      if (draft !== this.#draft) return;
      this.#repeats = repeats;
      this.draw();
    });
  }

  begin(draft) {
    this.#draft = draft;
    this.#repeats = null;
    this.loadRepeats();
  }

  show(tab) {
    this.#tab = tab;
    this.loadRepeats();
    this.draw();
    $("#tab").scrollTop = 0;
  }

  nextTab() {
    const tabs = Object.keys(TABS);
    this.show(tabs[(tabs.indexOf(this.#tab) + 1) % tabs.length]);
  }

  draw() {
    const draft = this.#draft;
    const context = { draft, repeats: this.#repeats, onOpen: this.onOpen, onSelect: (name) => this.select(name) };
    this.#update(
      $("#tabs"),
      Object.keys(TABS).map((tab) => choice(tab, tab === this.#tab, () => this.show(tab))),
    );
    this.#update($("#tab"), TABS[this.#tab](context));
    this.#update($("#selected"), draft.selected ? this.#definition(draft) : this.#hint(draft));
    if (draft.selected !== this.#selected && matchMedia("(width > 860px)").matches)
      $("#tab [aria-current=true]")?.scrollIntoView({ block: "nearest" });
    this.#selected = draft.selected;
  }

  /** Selects a landmark, and turns the face if that is hidden. */
  select(name) {
    this.#draft.select(name);
    this.viewer.reveal(name);
  }

  // Replacing a button between the press and the release would lose the click.
  #update(node, content) {
    const fresh = el("div", {}, content);
    if (node.shownFor !== this.#draft || node.innerHTML !== fresh.innerHTML) fill(node, ...fresh.childNodes);
    node.shownFor = this.#draft;
  }

  #definition(draft) {
    const name = draft.selected;
    const [title, place] = draft.capture.catalogue[name];
    const [point, automatic, scale] = [draft.points[name], draft.capture.automatic[name], draft.figures.mm_per_unit];
    let state = "Not placed: click the scan, or aim with the arrow keys and press Enter";
    if (point) state = ORIGINS[point.origin];
    if (point?.error_mm) state += `, ±${point.error_mm.toFixed(1)} mm`;
    if (point?.origin === "manual" && automatic && scale) {
      const moved = scale * Math.hypot(...point.xyz.map((value, axis) => value - automatic.xyz[axis]));
      state += `, ${moved.toFixed(1)} mm from the automatic point`;
    }
    return [
      el("h2", {}, el("code", {}, name), sentence(title)),
      el("p", {}, place),
      el("p.faint", {}, el(`i.dot.${point?.origin ?? "missing"}`, {}), `${state}.`),
      el(
        "div.actions",
        {},
        action("Undo", "Z", draft.canUndo, () => draft.travel(-1)),
        action("Restore", "R", draft.canRestore(name), () => draft.restore(name), "Put back the automatic point"),
        action("Remove", "Del", point, () => draft.remove(name)),
      ),
    ];
  }

  #hint(draft) {
    const missing = draft.names.filter((name) => !draft.points[name]);
    const bare = missing.length === draft.names.length;
    const seen = Boolean(this.viewer.surface);
    return [
      el("h2", {}, bare ? "No landmarks" : "Drag a point to correct it"),
      el(
        "p.faint",
        {},
        bare
          ? seen && "Turn the scan to face you (Q and E roll it), then place each one by hand."
          : "Drag the face to turn it, and scroll to zoom. Select a landmark to read its definition.",
      ),
      el(
        "div.actions",
        {},
        !bare && action("Undo", "Z", draft.canUndo, () => draft.travel(-1)),
        missing.length > 0 &&
          action(`Place ${counted(missing.length, "missing point")}`, "M", seen, () => draft.select(missing[0])),
      ),
    ];
  }
}

const action = (label, key, enabled, onclick, title = "") =>
  el("button", { disabled: !enabled, onclick, title }, label, el("kbd", {}, key));
