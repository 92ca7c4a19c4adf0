// The mouse, pen or finger on the 3D view.

import { $ } from "./dom.js";

const GRASP = 11; // pixels from a point within which it is picked up
const SLIP = 3; // pixels that a click may move without becoming a drag
const DEGREES = 0.35; // for each pixel dragged

export function followPointer(viewer) {
  const layer = $("#markers");
  const pixelOf = (event) => {
    const { left, top } = layer.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const markerAt = ({ x, y }) => {
    const distance = (marker) => Math.hypot(marker.x - x, marker.y - y);
    // A click that places a missing point must be free to land beside another.
    const reach = viewer.draft.placing ? 4 : GRASP;
    return viewer.markers
      .filter((marker) => !marker.hidden && distance(marker) <= reach)
      .sort((a, b) => distance(a) - distance(b))[0];
  };
  let press = null;

  layer.oncontextmenu = (event) => event.preventDefault();

  layer.onpointerdown = (event) => {
    if (!viewer.surface || !event.isPrimary) return;
    layer.setPointerCapture(event.pointerId);
    const start = pixelOf(event);
    const marker = event.button === 0 && !event.shiftKey && markerAt(start);
    press = {
      start,
      last: start,
      marker,
      draft: viewer.draft,
      dragged: false,
      pans: event.button > 0 || event.shiftKey,
    };
    if (marker) viewer.draft.select(marker.name);
  };

  layer.onpointermove = (event) => {
    if (!viewer.surface) return;
    const now = pixelOf(event);
    // A key can open another capture in the middle of a drag.
    if (press?.draft !== viewer.draft) {
      const hovered = markerAt(now)?.name ?? null;
      if (hovered !== viewer.hovered) Object.assign(viewer, { hovered }).redraw(false);
      return;
    }
    const { start, last, marker, draft } = press;
    if (!(press.dragged ||= Math.hypot(now.x - start.x, now.y - start.y) > SLIP)) return;
    press.last = now;
    if (marker) {
      const xyz = viewer.pick(marker.x + now.x - start.x, marker.y + now.y - start.y, draft.points[marker.name]?.xyz);
      if (xyz) draft.place(marker.name, xyz, { gesture: press });
      return;
    }
    if (press.pans) viewer.camera.pan(now.x - last.x, now.y - last.y);
    else viewer.camera.orbit(DEGREES * (now.x - last.x), DEGREES * (now.y - last.y));
    viewer.redraw();
  };

  layer.onpointerup = (event) => {
    const { draft, start, marker, dragged } = press ?? {};
    press = null;
    if (draft !== viewer.draft || dragged || marker || event.button !== 0) return;
    if (!draft.placing && !(draft.selected && event.shiftKey)) return draft.select(null);
    const xyz = viewer.pick(start.x, start.y);
    if (xyz) draft.place(draft.selected, xyz);
  };

  layer.onpointercancel = () => (press = null);

  const zoom = (event) => {
    event.preventDefault();
    const { x, y } = pixelOf(event);
    viewer.camera.magnify(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0015)), x, y);
    viewer.redraw();
  };
  layer.addEventListener("wheel", zoom, { passive: false });
}
