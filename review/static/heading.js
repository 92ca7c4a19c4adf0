// Whose capture is open, what is wrong with it, and which decisions can be made.

import { $, el, fill } from "./dom.js";
import { badge, moment, sentence, whose } from "./words.js";

export function drawHeading(draft, { stale, seen, reopen }) {
  const { capture, dirty, locked } = draft;
  const { result, file } = capture;
  const placed = Object.keys(draft.points).length > 0;
  const facts = [
    result.subject && file,
    result.captured_at && moment(result.captured_at),
    capture.capture.slice(0, 8),
    placed && draft.figures.unit,
    result.observer && `by ${result.observer}`,
  ];
  fill(
    $("#about"),
    el(
      "h1",
      {},
      el("span.name", {}, whose(result, file)),
      badge(result.verdict),
      dirty && el("span.badge.unsaved", {}, "Unsaved"),
    ),
    el("p.faint", { title: result.path }, facts.filter(Boolean).join(" · ")),
  );

  const tone = { accepted: "", review: "warn", rejected: "bad" }[result.verdict];
  const notices = [
    stale &&
      el(
        "p.notice.bad",
        { role: "alert" },
        "This capture changed while you were editing it, so your changes cannot be saved.",
        el("button", { onclick: reopen }, "Discard them and reload"),
      ),
    result.reasons.length > 0 &&
      el(`p.notice.${tone}`, {}, result.reasons.map((reason) => `${sentence(reason)}.`).join(" ")),
  ].filter(Boolean);
  if (notices.map((node) => node.textContent).join("") !== $("#notices").textContent) fill($("#notices"), notices);

  const reviewed = (verdict) => result.verdict === verdict && result.observer && !dirty;
  $("#save").disabled = locked || !dirty || !placed;
  // Nobody can vouch for a face that is not on the screen.
  $("#accept").disabled = locked || !placed || !seen || Boolean(reviewed("accepted"));
  $("#reject").disabled = locked || (result.verdict === "rejected" && !dirty);
}
