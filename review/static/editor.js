// The open capture: loading it, keeping it current, and saving decisions.

import { get, post } from "./api.js";
import { ask, toast } from "./dialogs.js";
import { $ } from "./dom.js";
import { Draft } from "./draft.js";
import { drawHeading } from "./heading.js";
import { observer } from "./observer.js";
import { Panel } from "./panel.js";
import { followPointer } from "./pointer.js";
import { loadSurface } from "./surface.js";
import { Viewer } from "./viewer.js";
import { sentence } from "./words.js";

const DWELL = 700; // ms before the original is fetched, so that leafing through captures stays quick
const DONE = { keep: "Saved", accept: "Saved and accepted", reject: "Rejected" };

export class Editor {
  viewer = new Viewer();
  draft = null;
  /** Whether the stored capture has changed under unsaved edits. */
  stale = false;
  #visit = new AbortController();
  #loading = new AbortController();
  #saving = false;

  constructor({ onOpen, onClose }) {
    this.onClose = onClose;
    this.panel = new Panel({ viewer: this.viewer, onOpen });
    followPointer(this.viewer);
    $("#save").onclick = () => this.decide("keep");
    $("#accept").onclick = () => this.decide("accept");
    $("#reject").onclick = () => this.decide("reject");
    addEventListener("beforeunload", (event) => this.draft?.dirty && event.preventDefault());
  }

  /** Whether the open capture may be left. */
  async release() {
    if (this.#saving) return false;
    if (!this.draft?.dirty) return true;
    return Boolean(
      await ask({
        title: "Discard your changes?",
        text: "This capture has changes that are not saved.",
        confirm: "Discard",
      }),
    );
  }

  close() {
    this.#visit.abort();
    this.#loading.abort();
    this.viewer.clear("Opening…");
    this.draft = this.viewer.draft = null;
    $("#editor").inert = true;
  }

  async open(id) {
    this.close();
    const { signal } = (this.#visit = new AbortController());
    const capture = await get(`captures/${encodeURIComponent(id)}`);
    if (signal.aborted) return;
    this.#begin(capture);
    $("#editor").inert = false;
    this.#load(capture.capture);
  }

  /** Takes up what others have stored, unless that would mean merging it with unsaved changes. */
  async refresh({ discard = false } = {}) {
    const draft = this.draft;
    if (!draft || this.#saving) return;
    const capture = await get(`captures/${draft.capture.capture}`).catch((error) => {
      if (error.status !== 404) throw error;
    });
    if (draft !== this.draft || this.#saving) return;
    if (!capture) {
      toast("This capture has been erased or replaced", "bad");
      return this.onClose();
    }
    if (capture.version === draft.capture.version) {
      draft.capture = capture; // its subject may have changed
      this.panel.loadRepeats();
    } else if (draft.dirty && !discard) {
      this.stale = draft.locked = true;
    } else {
      if (!discard) toast("This capture has just changed");
      this.#begin(capture, draft.selected);
      this.#load(capture.capture);
    }
    this.#draw(this.draft);
  }

  /** `decision` is "keep", "accept" or "reject". */
  async decide(decision) {
    const draft = this.draft;
    if (!draft || this.#saving || $({ keep: "#save", accept: "#accept", reject: "#reject" }[decision]).disabled) return;
    this.#saving = draft.locked = true;
    try {
      const answers = await this.#questions(draft, decision);
      if (!answers) return;
      this.#draw(draft);
      const saved = await post(`captures/${draft.capture.capture}/save`, { ...draft.edit, decision, ...answers });
      if (draft === this.draft) this.#begin(saved, decision === "keep" ? draft.selected : null);
      toast(DONE[decision], "good");
    } catch (error) {
      toast(`Not saved: ${error.message}`, "bad");
    } finally {
      this.#saving = draft.locked = false;
      this.#draw(this.draft);
      this.refresh().catch(() => {});
    }
  }

  async #questions(draft, decision) {
    let reason = "";
    if (decision === "reject") {
      const text = `It is left out of every measurement and export. You can accept it again later.${draft.dirty ? " Your unsaved changes are dropped." : ""}`;
      reason = await ask({
        title: "Reject this scan?",
        text,
        confirm: "Reject",
        input: { placeholder: "Reason (optional)", maxLength: 500 },
      });
      if (reason === null) return null;
    } else {
      await draft.measure();
      const text = "Names ending in _l belong on the subject's left, which is on your right as you face them.";
      if (
        draft.figures.sides_swapped &&
        !(await ask({ title: "Left and right look swapped", text, confirm: "Save anyway" }))
      )
        return null;
    }
    const name = await observer();
    return name && { reason, observer: name };
  }

  #begin(capture, selected) {
    this.stale = false;
    this.draft = this.viewer.draft = new Draft(capture, (draft) => this.#draw(draft));
    this.panel.begin(this.draft);
    this.draft.select(selected ?? null);
  }

  async #load(id) {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    try {
      const copy = await loadSurface(id, "copy", signal);
      if (copy) {
        this.viewer.show(copy);
        this.#draw(this.draft);
        await new Promise((resolve) => setTimeout(resolve, DWELL));
      }
      const original = await loadSurface(id, "original", signal);
      if (original) this.viewer.show(original);
    } catch (error) {
      if (signal.aborted || this.viewer.surface) return;
      this.viewer.clear(`There is nothing to show. ${sentence(error.message)}.`);
    }
    this.#draw(this.draft);
  }

  #draw(draft) {
    if (!draft || draft !== this.draft) return;
    const reopen = () => this.refresh({ discard: true });
    drawHeading(draft, { stale: this.stale, seen: Boolean(this.viewer.surface), reopen });
    this.panel.draw();
    this.viewer.redraw(false);
  }
}
