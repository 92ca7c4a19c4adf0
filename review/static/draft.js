// One capture's unsaved changes, with undo. It belongs to one version of that capture for as long as it lives.

import { coalesced, post } from "./api.js";

export class Draft {
  selected = null;
  /** Set while a save is under way, and for good once the stored capture has changed. */
  locked = false;
  #states;
  #at = 0;
  #gesture = null;
  #measuring;

  constructor(capture, onChange) {
    this.capture = capture;
    this.onChange = onChange;
    this.figures = capture.figures;
    this.#states = [{ changes: {}, expression: capture.expression }];
    this.measure = coalesced(async () => {
      // A failure here shows when saving, and the figures are only a guide until then.
      this.figures = this.dirty
        ? await post(`captures/${capture.capture}/draft`, this.edit).catch(() => this.figures)
        : capture.figures;
      onChange(this);
    });
  }

  get edit() {
    return { version: this.capture.version, ...this.#states[this.#at] };
  }

  get dirty() {
    return JSON.stringify(this.#states[this.#at]) !== JSON.stringify(this.#states[0]);
  }

  get names() {
    return Object.keys(this.capture.catalogue);
  }

  /** By name: `xyz` in file units, `origin` and `error_mm`. */
  get points() {
    const points = { ...this.capture.points };
    for (const [name, change] of Object.entries(this.edit.changes)) {
      if (change === null) delete points[name];
      else
        points[name] =
          change === "automatic" ? this.capture.automatic[name] : { xyz: change, origin: "manual", error_mm: null };
    }
    return points;
  }

  /** Whether the next click puts down the selected landmark. */
  get placing() {
    return Boolean(this.selected) && !this.points[this.selected];
  }

  get canUndo() {
    return this.#at > 0;
  }

  canRestore(name) {
    const automatic = this.capture.automatic[name];
    return Boolean(automatic) && JSON.stringify(automatic) !== JSON.stringify(this.points[name]);
  }

  select(name) {
    this.selected = name;
    this.onChange(this);
  }

  /** Selects the next (1) or previous (-1) landmark that is `wanted`. Gives its name, if there is one. */
  step(step, wanted = () => true) {
    const names = step > 0 ? this.names : this.names.reverse();
    const from = names.indexOf(this.selected) + 1;
    const name = [...names.slice(from), ...names.slice(0, from)].find(wanted);
    if (name) this.select(name);
    return name;
  }

  /** Moves that share a `gesture` are undone together. Placing a missing point selects the next missing one. */
  place(name, xyz, { gesture } = {}) {
    const wasMissing = !this.points[name];
    this.#change(name, xyz, gesture);
    if (wasMissing && !this.locked) this.step(1, (other) => !this.points[other]);
  }

  remove(name) {
    if (this.points[name]) this.#change(name, this.capture.points[name] ? null : undefined);
  }

  restore(name) {
    if (!this.canRestore(name)) return;
    const untouched = JSON.stringify(this.capture.automatic[name]) === JSON.stringify(this.capture.points[name]);
    this.#change(name, untouched ? undefined : "automatic");
  }

  express(name, present) {
    const others = this.edit.expression.filter((other) => other !== name);
    this.#push({ expression: present ? [...others, name].sort() : others });
  }

  /** Undo is -1, and redo 1. The landmark concerned is selected, so that the change is seen. */
  travel(step) {
    if (this.locked || !this.#states[this.#at + step]) return;
    const [before, after] = [this.#states[this.#at].changes, this.#states[(this.#at += step)].changes];
    this.selected = this.names.find((name) => before[name] !== after[name]) ?? this.selected;
    this.#gesture = null;
    this.#changed();
  }

  /** `undefined` puts the stored point back. */
  #change(name, change, gesture) {
    const changes = { ...this.edit.changes, [name]: change };
    if (change === undefined) delete changes[name];
    this.#push({ changes }, gesture);
  }

  #push(parts, gesture) {
    if (this.locked) return;
    const state = { ...this.#states[this.#at], ...parts };
    if (!gesture || gesture !== this.#gesture) this.#at += 1;
    this.#states.splice(this.#at, Infinity, state);
    this.#gesture = gesture;
    this.#changed();
  }

  #changed() {
    this.onChange(this);
    clearTimeout(this.#measuring);
    this.#measuring = setTimeout(this.measure, 120);
  }
}
