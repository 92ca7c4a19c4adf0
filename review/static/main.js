// Joins the parts of the page, and keeps them current.

import { get } from "./api.js";
import { toast } from "./dialogs.js";
import { $ } from "./dom.js";
import { openDownloads } from "./downloads.js";
import { Editor } from "./editor.js";
import { bindKeys } from "./keys.js";
import { List } from "./list.js";
import { Watch } from "./watch.js";
import { refreshAges } from "./words.js";

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const watch = new Watch({ onOpen: open });
const list = new List({ onOpen: open, onLatest: (latest) => watch.showLatest(latest) });
const editor = new Editor({ onOpen: open, onClose: () => show(null) });

/** Opens a capture, or with null goes back to watching. Nothing but the user ever changes which is open. */
async function open(capture) {
  if (capture && capture === editor.draft?.capture.capture) return;
  if (await editor.release()) await show(capture);
}

async function show(capture) {
  history.replaceState(null, "", capture ? `#${capture}` : location.pathname);
  document.body.classList.toggle("editing", Boolean(capture));
  $("#editor").hidden = !capture;
  $("#watch").hidden = Boolean(capture);
  list.mark(capture);
  $("#columns").scrollTop = 0;
  if (!capture) {
    watch.draw(); // a correction may have changed its picture
    return editor.close();
  }
  try {
    await editor.open(capture);
  } catch (error) {
    toast(error.message, "bad");
    if (!editor.draft) show(null);
  }
}

async function go(step) {
  if (!(await editor.release())) return;
  const capture = await list.neighbour(step);
  if (capture) await show(capture);
  else toast(step > 0 ? "That was the last capture in the list" : "That was the first capture in the list");
}

/** The server answers as soon as there is an event, and otherwise once a second. */
async function follow() {
  for (let after = ""; ;) {
    try {
      const { position, status } = await get("news", { after });
      watch.showStatus(status);
      if (position !== after) {
        const start = performance.now();
        await Promise.all([list.refresh(), editor.refresh()]);
        after = position;
        // While an archive pours in, most of the computer is left to the daemon.
        await pause(Math.min(3 * (performance.now() - start), 1000));
      }
      $("#offline").hidden = true;
    } catch (error) {
      const gone = [0, 403].includes(error.status);
      $("#offline").hidden = false;
      $("#offline").textContent =
        `This page is out of date: ${gone ? "nasion review has stopped. Start it again and open the new address" : error.message}.`;
      await pause(2000);
    }
    refreshAges();
  }
}

const download = () => openDownloads(editor.draft?.capture.result);
$("#home").onclick = $("#close").onclick = () => open(null);
$("#next").onclick = () => go(1);
$("#open-downloads").onclick = download;
addEventListener("hashchange", () => open(location.hash.slice(1) || null));
addEventListener("unhandledrejection", ({ reason }) => toast(reason.message, "bad"));
bindKeys({ editor, go, download, watch: () => open(null) });

follow();
if (location.hash) list.refresh().then(() => show(location.hash.slice(1)));
