// The 3D view. It draws only when something has changed.

import { Camera, DIRECTIONS } from "./camera.js";
import { $, choice, el, fill } from "./dom.js";
import { drawMarkers } from "./markers.js";
import { SHADINGS } from "./surface.js";
import { WebGLRenderer } from "./vendor/three.js";

// As shares of the face's height: how deep a point may lie and still count as seen, and the drop that is a hole.
const SKIN = 0.025;
const CHASM = 0.18;
const REST = 400; // ms of stillness after which a slow computer draws the finer surface

export class Viewer {
  camera = new Camera();
  surface = null;
  /** The edit whose points are shown. */
  draft = null;
  markers = [];
  hovered = null;
  /** The pixel at which the keyboard would place a missing point. */
  crosshair = null;
  #shading = "Texture";
  #labelled = true;
  #renderer = null;
  /** The first surface shown, which stands in while the view moves on a computer with no graphics card. */
  #coarse = null;
  #software = false;
  #sharpening;
  #frameAsked = false;
  #scanChanged = false;

  constructor() {
    new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        if (!width || !height) return;
        Object.assign(this.camera, { width, height });
        this.redraw();
      },
    ).observe($("#stage"));
    $("#stage canvas").addEventListener("webglcontextrestored", () => this.redraw());
    $("#labels").onclick = () => this.toggleLabels();
    const direction = (name, n) => el("button", { title: `${name} (${n + 1})`, onclick: () => this.look(name) }, name);
    fill($("#directions"), Object.keys(DIRECTIONS).map(direction));
  }

  /** Takes the scan away at once, so that one capture's points are never seen, or put, on another's face. */
  clear(message) {
    for (const surface of new Set([this.surface, this.#coarse])) surface?.dispose();
    this.#coarse = null;
    Object.assign(this, { surface: null, markers: [], hovered: null, crosshair: null });
    fill($("#markers"));
    $("#stage").className = "blank";
    $("#stage-message").textContent = message;
  }

  /** A finer surface of the same scan leaves the view as it is. */
  show(surface) {
    try {
      this.#renderer ??= new WebGLRenderer({ canvas: $("#stage canvas"), alpha: true });
    } catch {
      return this.clear("This browser cannot draw in 3D: turn on WebGL.");
    }
    const context = this.#renderer.getContext();
    const device = context.getParameter(
      context.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER,
    );
    this.#software = /SwiftShader|llvmpipe|Basic Render/i.test(device);
    const earlier = this.surface;
    this.surface = surface;
    if (earlier !== this.#coarse) earlier.dispose();
    this.#coarse ??= surface;
    if (!earlier) this.look("Front");
    this.shade(this.#shading);
  }

  look(direction) {
    if (!this.surface) return;
    this.camera.look(direction, this.draft.figures.frame ?? this.surface.frame);
    this.redraw();
  }

  /** Brings a landmark into sight, if it is hidden or beyond the edge. */
  reveal(name) {
    const { camera } = this;
    const xyz = this.draft.points[name]?.xyz;
    if (!xyz || !this.surface) return;
    const { zoom } = camera;
    for (const direction of ["Front", name.endsWith("_r") ? "Right" : "Left", "Below", "Front"]) {
      if (!this.isHidden(xyz)) break;
      this.look(direction);
    }
    camera.zoom = zoom;
    const { x, y } = camera.project(xyz);
    if (Math.min(x, y, camera.width - x, camera.height - y) > 50) return;
    camera.target.fromArray(xyz);
    this.redraw();
  }

  centreOn(xyz) {
    this.camera.target.fromArray(xyz);
    this.camera.zoom = Math.max(this.camera.zoom, 3);
    this.redraw();
  }

  shade(name) {
    this.#shading = name;
    const usable = this.#usableShadings();
    const shown = (this.surface.shading = this.#coarse.shading = usable.includes(name) ? name : usable[0]);
    const button = (other) =>
      choice(other, other === shown, () => this.shade(other), {
        disabled: !usable.includes(other),
        title: "Shading (T)",
      });
    fill($("#shadings"), SHADINGS.map(button));
    this.redraw();
  }

  nextShading() {
    if (!this.surface) return;
    const usable = this.#usableShadings();
    this.shade(usable[(Math.max(usable.indexOf(this.#shading), 0) + 1) % usable.length]);
  }

  #usableShadings() {
    return SHADINGS.slice(this.surface.hasColour ? 0 : 1);
  }

  toggleLabels() {
    $("#labels").ariaPressed = String((this.#labelled = !this.#labelled));
    this.redraw(false);
  }

  /** The surface at a pixel, or null. A point moving on `from` a place does not fall through a hole. */
  pick(x, y, from) {
    const { camera } = this;
    const hit = this.surface?.cast(camera.rayStart(x, y), camera.gaze)?.toArray() ?? null;
    if (!hit || !from) return hit;
    const before = camera.project(from);
    const across = Math.hypot(x - before.x, y - before.y) * camera.pixel;
    return before.z - camera.project(hit).z > CHASM * camera.frame.field + 2 * across ? null : hit;
  }

  /** `aside` moves the line of sight by that many pixels. */
  isHidden(xyz, aside = 0) {
    const { x, y, z } = this.camera.project(xyz);
    const front = this.pick(x + aside, y);
    return Boolean(front) && this.camera.project(front).z - z > SKIN * this.camera.frame.field;
  }

  redraw(scanChanged = true) {
    this.#scanChanged ||= scanChanged;
    if (this.#frameAsked) return;
    this.#frameAsked = true;
    requestAnimationFrame(() => {
      this.#frameAsked = false;
      if (this.surface) this.#draw();
    });
  }

  #sharpenSoon() {
    clearTimeout(this.#sharpening);
    this.#sharpening = setTimeout(() => this.surface && this.#render(this.surface), REST);
  }

  #render(surface) {
    const [canvas, ratio] = [this.#renderer.domElement, this.#software ? 1 : 2];
    const [width, height] = [this.camera.width, this.camera.height].map((side) => Math.round(side * ratio));
    if (canvas.width !== width || canvas.height !== height) this.#renderer.setSize(width, height, false);
    this.#renderer.render(surface.mesh, this.camera.updatedLens());
  }

  #draw() {
    const { camera, draft } = this;
    if (this.#scanChanged) {
      const quick = this.#software ? this.#coarse : this.surface;
      this.#render(quick);
      clearTimeout(this.#sharpening);
      if (quick !== this.surface) requestAnimationFrame(() => this.#sharpenSoon());
      this.#scanChanged = false;
    }
    const pixelsInMm = 1 / camera.pixel / (draft.figures.mm_per_unit ?? Infinity);
    this.markers = Object.entries(draft.points).map(([name, point]) => ({
      name,
      ...point,
      ...camera.project(point.xyz),
      radius: point.error_mm * pixelsInMm,
      hidden: [0, -3, 3].every((aside) => this.isHidden(point.xyz, aside)),
    }));
    const { selected, placing } = draft;
    const automatic = draft.points[selected]?.origin === "manual" && draft.capture.automatic[selected];
    const ghost = automatic && camera.project(automatic.xyz);
    drawMarkers($("#markers"), this.markers, {
      selected,
      hovered: this.hovered,
      labelled: this.#labelled,
      ghost,
      crosshair: placing && this.crosshair,
    });
    $("#stage").className = placing ? "placing" : this.hovered ? "over-point" : "";
  }
}
