// The keyboard. One table both binds the keys and lists them.

import { DIRECTIONS } from "./camera.js";
import { $, el, fill } from "./dom.js";

const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const NUDGE_MM = 0.2;
const FACE_MM = 225; // the height of a frame, for steps on a scan of unknown unit

export function bindKeys({ editor, go, watch, download }) {
  const { viewer, panel } = editor;
  const { camera } = viewer;
  const editing = (action) => (event, key) => editor.draft && action(editor.draft, event, key);
  const viewing = (action) => editing((...all) => viewer.surface && (action(...all), viewer.redraw()));
  const choose = (draft, step, wanted) => viewer.reveal(draft.step(step, wanted) ?? "");

  function arrow(draft, event, key) {
    const [right, down] = ARROWS[key].map((sign) => sign * (event.shiftKey ? 5 : 1));
    if (!draft.selected || event.ctrlKey) {
      camera.orbit(5 * right, 5 * down);
      return viewer.redraw();
    }
    const step = NUDGE_MM / (draft.figures.mm_per_unit ?? FACE_MM / camera.frame.field) / camera.pixel;
    if (draft.placing) {
      const { x, y } = viewer.crosshair ?? { x: camera.width / 2, y: camera.height / 2 };
      const within = (value, most) => Math.min(Math.max(value, 0), most);
      viewer.crosshair = {
        x: within(x + 3 * step * right, camera.width),
        y: within(y + 3 * step * down, camera.height),
      };
      return viewer.redraw(false);
    }
    const from = draft.points[draft.selected].xyz;
    // A hidden point would jump to whatever hides it.
    if (viewer.isHidden(from)) return viewer.reveal(draft.selected);
    const { x, y } = camera.project(from);
    const xyz = viewer.pick(x + step * right, y + step * down, from);
    if (xyz) draft.place(draft.selected, xyz, { gesture: `nudging ${draft.selected}` });
  }

  function placeAtCrosshair(draft) {
    const xyz = draft.placing && viewer.crosshair && viewer.pick(viewer.crosshair.x, viewer.crosshair.y);
    if (xyz) draft.place(draft.selected, xyz);
  }

  const needsHand = (draft) => (name) => !["detected", "manual"].includes(draft.points[name]?.origin);
  // Each is: how it is listed, what it does, the keys, the action, and whether holding the key repeats it.
  const sections = {
    Captures: [
      ["N P", "Next or previous capture", "n p", (_, key) => go(key === "n" ? 1 : -1)],
      ["A", "Save and accept", "a", () => editor.decide("accept")],
      ["X", "Reject", "x", () => editor.decide("reject")],
      ["S", "Save without deciding", "s ctrl+s", () => editor.decide("keep")],
      ["I", "Next tab", "i", editing(() => panel.nextTab())],
      ["W", "Watch the latest scan", "w", watch],
      ["/", "Search", "/", () => $("#search").select()],
      ["D", "Download", "d", download],
      ["?", "This list", "?", () => $("#help").showModal()],
    ],
    Landmarks: [
      [
        "J K",
        "Next or previous landmark",
        "j k",
        editing((draft, _, key) => choose(draft, key === "j" ? 1 : -1)),
        true,
      ],
      ["M", "Next missing or doubtful one", "m", editing((draft) => choose(draft, 1, needsHand(draft)))],
      [
        "← ↑ → ↓",
        "Move it 0.2 mm, or 1 mm with Shift",
        Object.keys(ARROWS)
          .flatMap((key) => [key, `ctrl+${key}`])
          .join(" "),
        editing((...all) => viewer.surface && arrow(...all)),
        true,
      ],
      ["Enter", "Place a missing one at the crosshair", "enter", editing(placeAtCrosshair)],
      ["Shift+click", "Move it to the pointer", ""],
      ["R", "Restore the automatic point", "r", editing((draft) => draft.restore(draft.selected))],
      ["Del", "Remove it", "delete backspace", editing((draft) => draft.remove(draft.selected))],
      [
        "Z Y",
        "Undo or redo",
        "z y ctrl+z ctrl+y",
        editing((draft, event, key) => draft.travel(key === "y" || event.shiftKey ? 1 : -1)),
        true,
      ],
      ["Esc", "Select nothing", "escape", editing((draft) => draft.select(null))],
    ],
    View: [
      [
        "1 2 3 4",
        "Front, right, left or below",
        "1 2 3 4",
        viewing((_, __, key) => viewer.look(Object.keys(DIRECTIONS)[key - 1])),
      ],
      ["Ctrl+arrows", "Turn the face", ""],
      ["Q E", "Roll it", "q e", viewing((_, __, key) => camera.roll(key === "q" ? -15 : 15)), true],
      ["+ −", "Zoom", "+ = -", viewing((_, __, key) => camera.magnify(key === "-" ? 0.8 : 1.25)), true],
      [
        "F",
        "Close in on the landmark",
        "f",
        editing((draft) => draft.points[draft.selected] && viewer.centreOn(draft.points[draft.selected].xyz)),
      ],
      ["Shift+drag", "Slide the view", ""],
      ["T", "Texture, plain or curvature", "t", () => viewer.nextShading()],
      ["L", "Show or hide names", "l", () => viewer.toggleLabels()],
    ],
  };

  const line = ([listed, words]) =>
    el(
      "p",
      {},
      el("span", {}, words),
      listed.split(" ").map((key) => el("kbd", {}, key)),
    );
  fill(
    $("#keys"),
    Object.entries(sections).map(([title, rows]) => el("section", {}, el("h3", {}, title), rows.map(line))),
  );
  $("#open-help").onclick = () => $("#help").showModal();

  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if ($("dialog[open]") || event.altKey) return;
    if (event.target.matches("input[type=search], select"))
      return void (["escape", "enter"].includes(key) && event.target.blur());
    if (key === "enter" && !(editor.draft?.placing && viewer.crosshair)) return;
    const pressed = event.ctrlKey || event.metaKey ? `ctrl+${key}` : key;
    const [, , , action, repeats] =
      Object.values(sections)
        .flat()
        .find(([, , keys]) => keys.split(" ").includes(pressed)) ?? [];
    if (!action || (key in ARROWS && !editor.draft)) return;
    event.preventDefault();
    if (repeats || !event.repeat) action(event, key);
  });
}
