// How things are worded wherever they appear.

import { el } from "./dom.js";

export const VERDICTS = { review: "Needs review", accepted: "Accepted", rejected: "Rejected" };

export const badge = (verdict) => el(`span.badge.${verdict}`, {}, VERDICTS[verdict]);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

export const whose = ({ subject, visit }, file) => (subject ? [subject, visit].filter(Boolean).join(" · ") : file);

export const moment = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** Keeps itself up to date, so that an old verdict is never taken for the scan just made. */
export const age = (time) => el("time.age", { dateTime: time, title: moment(time) }, ago(time));

export function refreshAges() {
  for (const node of document.querySelectorAll("time.age")) {
    const words = ago(node.dateTime);
    if (node.textContent !== words) node.textContent = words;
  }
}

function ago(time) {
  const minutes = Math.floor((Date.now() - new Date(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return new Date(time).toLocaleDateString([], { dateStyle: "medium" });
}

export const amount = (value, unit) => (value === undefined ? "–" : value.toFixed(unit === "ratio" ? 3 : 1));

export const UNITS = { mm: "mm", deg: "°", ratio: "" };

/** The class that colours an expected error. */
export const doubt = (errorMm) => (errorMm > 4 ? "high" : errorMm > 2.5 ? "middling" : "low");
