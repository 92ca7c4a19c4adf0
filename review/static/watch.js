// What the operator at the scanner sees without touching anything: the latest scan, and the watched folders.

import { $, el, fill } from "./dom.js";
import { VERDICTS, age, badge, counted, sentence, whose } from "./words.js";

const FOLDER_STATES = { online: ["good", "watching"], scanning: ["busy", "looking through it"] };
const AGAIN = ": scan again";
const SIGNS = { accepted: "✓", review: "!", rejected: "✕" };

export class Watch {
  #latest;
  #status = null;
  #shown = {};

  constructor({ onOpen }) {
    this.onOpen = onOpen;
  }

  showLatest(latest) {
    this.#latest = latest;
    if (this.#changed("latest", latest)) this.draw();
  }

  showStatus(status) {
    this.#status = status;
    if (!this.#changed("status", status)) return;
    const chip = (kind, name, words, title) =>
      el(`span.folder.${kind}`, { title }, el("i", {}), el("b", {}, name), words && el("span", {}, words));
    const folders = status.folders.map(({ path, state, problems }) => {
      const [kind, words] = FOLDER_STATES[state] ?? ["bad", state];
      return chip(
        kind === "good" && problems.length ? "warn" : kind,
        path.split("/").pop() || path,
        words,
        [path, ...problems].join(": "),
      );
    });
    fill(
      $("#folders"),
      status.running ? folders : chip("off", "Not watching", "the daemon is not running", "Start it with `nasion run`"),
      status.waiting > 0 && chip("busy", `${counted(status.waiting, "scan")} in progress`, "", ""),
    );
    if (this.#latest === null) this.draw();
    else this.#drawWarning();
  }

  #changed(name, value) {
    const before = this.#shown[name];
    this.#shown[name] = JSON.stringify(value);
    return before !== this.#shown[name];
  }

  draw() {
    const latest = this.#latest;
    $("#ticker").hidden = !latest;
    if (latest === undefined) return;
    if (!latest) return void fill($("#watch"), this.#empty());
    const { capture, verdict, reasons, mismatches } = latest;
    const headline =
      verdict !== "accepted" && reasons.some((reason) => reason.endsWith(AGAIN)) ? "Scan again" : VERDICTS[verdict];
    const open = () => this.onOpen(capture);
    const preview = el("img", { alt: "Both profiles and the front", onerror: () => preview.parentNode.remove() });
    preview.src = `captures/${capture}/preview?${Date.now()}`;
    const differences = Object.entries(mismatches)
      .map(([name, mm]) => `${name} by ${mm.toFixed(1)} mm`)
      .reverse();
    fill(
      $("#watch"),
      el("div", { id: "warning" }),
      el(
        `article.latest.${verdict}`,
        {},
        el(
          "header",
          {},
          el("span.sign", { ariaHidden: "true" }, SIGNS[verdict]),
          el(
            "div",
            {},
            el("p.faint", {}, "Latest scan · ", age(latest.received_at)),
            el("h1", {}, headline),
            el(
              "p.who",
              {},
              el("b", {}, whose(latest, latest.file)),
              latest.subject && el("span.faint", {}, latest.file),
            ),
          ),
          el("button.primary", { onclick: open }, "Open in 3D"),
        ),
        el(
          "ul",
          {},
          reasons.map((reason) => el("li", {}, sentence(reason.replace(AGAIN, "")))),
          differences.length > 0 && el("li", {}, `Differs from a repeat: ${differences.slice(0, 3).join(", ")}`),
        ),
        el("div.preview", { onclick: open }, preview),
      ),
    );
    Object.assign($("#ticker"), { onclick: open, title: reasons.join("; ") });
    fill($("#ticker"), "Latest", badge(verdict), el("b", {}, whose(latest, latest.file)), age(latest.received_at));
    document.title = `${headline} · Nasion`;
    this.#drawWarning();
  }

  /** Whenever the verdict on show may not be that of the scan just made. */
  #drawWarning() {
    const status = this.#status;
    if (!status || !$("#warning")) return;
    fill(
      $("#warning"),
      status.running
        ? status.problems.map((problem) => el("p.notice.bad", {}, sentence(problem)))
        : el("p.notice", {}, "The daemon is not running, so new scans will not appear. You can still review these."),
      status.waiting > 0 &&
        el(
          "p.notice.busy",
          {},
          `Working on ${counted(status.waiting, "new scan")}. The verdict below is of an earlier one.`,
        ),
    );
  }

  #empty() {
    const { running, folders = [] } = this.#status ?? {};
    return el(
      "div.empty",
      {},
      el("img", { src: "static/icon.svg", alt: "" }),
      el("h1", {}, "Waiting for the first scan"),
      el(
        "p",
        {},
        running
          ? "Export a scan to a watched folder, and its verdict will appear here."
          : "Start the daemon, then export a scan to the folder that it watches.",
      ),
      running ? folders.map(({ path }) => el("code", {}, path)) : el("code", {}, "nasion run --watch FOLDER"),
    );
  }
}
