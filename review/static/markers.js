// Landmarks drawn over the scan. They are SVG, so that moving one does not mean drawing the scan again.

import { fill, svg } from "./dom.js";
import { doubt } from "./words.js";

const LETTER = 6.6;
const LINE = 13;

/** Each marker has `name`, `origin`, `error_mm`, its pixel `x` and `y`, `radius` in pixels and `hidden`. */
export function drawMarkers(layer, markers, { selected, hovered, labelled, ghost, crosshair }) {
  const important = ({ name }) => name === selected || name === hovered;
  const shown = markers
    .filter((marker) => !marker.hidden || important(marker))
    .sort((a, b) => important(b) - important(a));
  const middle = shown.reduce((sum, { x }) => sum + x / shown.length, 0);
  const taken = shown.map(({ x, y }) => ({ left: x - 4, right: x + 4, top: y - 4, bottom: y + 4 }));
  const groups = shown.map((marker) => {
    const { name, origin, x, y, radius } = marker;
    const label =
      (labelled || important(marker)) &&
      placeLabel(marker, x < middle - 8 ? -1 : 1, taken, name === selected ? 13 : 7, important(marker));
    const classes = ["marker", origin, name === selected && "selected", marker.hidden && "hidden"];
    return svg(
      "g",
      { class: classes.filter(Boolean).join(" "), "data-name": name, transform: `translate(${x} ${y})` },
      radius > 0 && svg("circle", { class: `error ${doubt(marker.error_mm)}`, r: radius }),
      name === selected && svg("circle", { class: "focus", r: 10 }),
      svg("circle", { class: "point", r: name === selected ? 3 : name === hovered ? 5 : 3.6 }),
      label && svg("text", { x: label.left - x, y: label.bottom - y - 3 }, name),
    );
  });
  const from = ghost && shown.find(({ name }) => name === selected);
  fill(
    layer,
    from && svg("path", { class: "ghost", d: `M${from.x} ${from.y}L${ghost.x} ${ghost.y}m-3 -3l6 6m0 -6l-6 6` }),
    groups.reverse(),
    crosshair &&
      svg("path", { class: "crosshair", d: `M${crosshair.x} ${crosshair.y}m-14 0h10m8 0h10m-14 -14v10m0 8v10` }),
  );
}

/** Beside the point, outwards if there is room. A name with no room waits until the view is closer. */
function placeLabel({ name, x, y }, outwards, taken, gap, always) {
  const width = LETTER * name.length;
  const beside = (side, down) => [side > 0 ? x + gap : x - gap - width, y - LINE / 2 + down];
  const corners = [
    beside(outwards, 0),
    beside(-outwards, 0),
    [x - width / 2, y - gap - LINE + 1],
    [x - width / 2, y + gap - 1],
    beside(outwards, -8),
    beside(outwards, 8),
    beside(-outwards, -8),
    beside(-outwards, 8),
  ];
  const boxes = corners.map(([left, top]) => ({ left, top, right: left + width, bottom: top + LINE }));
  const clash = (a, b) => a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const box = boxes.find((one) => !taken.some((other) => clash(one, other))) ?? (always && boxes[0]);
  if (box) taken.push(box);
  return box;
}
