// The list of captures, one page at a time.

import { coalesced, get } from "./api.js";
import { $, choice, el, fill } from "./dom.js";
import { age, badge, sentence, whose } from "./words.js";

const FILTERS = { "": "All", review: "Review", accepted: "Accepted", rejected: "Rejected" };

export class List {
  #query = { search: "", verdict: "", order: "review", page: 0 };
  #rows = new Map();
  #ids = [];
  #pages = 1;
  #open = null;
  #queue = [];

  constructor({ onOpen, onLatest }) {
    this.onOpen = onOpen;
    this.refresh = coalesced(async () => {
      const query = this.#query;
      const page = await get("captures", query);
      onLatest(page.latest);
      if (query === this.#query) this.#show(page);
    });
    $("#search").oninput = (event) => this.#ask({ search: event.target.value });
    $("#order").onchange = (event) => {
      event.target.blur();
      this.#ask({ order: event.target.value });
    };
    $("#earlier").onclick = () => this.#ask({ page: this.#query.page - 1 });
    $("#later").onclick = () => this.#ask({ page: this.#query.page + 1 });
  }

  /** Deciding on a capture moves its row, so its neighbours are those that it had when it was opened. */
  mark(capture) {
    this.#open = capture;
    this.#queue = this.#ids;
    for (const [id, { button }] of this.#rows) button.ariaCurrent = String(id === capture);
    this.#rows.get(capture)?.button.scrollIntoView({ block: "nearest" });
  }

  /** The capture after (1) or before (-1) the open one, turning the page if need be. */
  async neighbour(step) {
    const place = this.#queue.indexOf(this.#open);
    if (place < 0) return this.#ids.find((id) => id !== this.#open);
    const onwards = (ids, from) => (step > 0 ? ids.slice(from + 1) : ids.slice(0, Math.max(from, 0)).reverse());
    const unseen = (ids) => (step > 0 ? ids.find((id) => !this.#queue.includes(id)) : undefined);
    const found = onwards(this.#queue, place).find((id) => this.#ids.includes(id)) ?? unseen(this.#ids);
    const page = this.#query.page + step;
    if (found || page < 0 || page >= this.#pages) return found;
    await this.#ask({ page });
    return this.#ids.filter((id) => id !== this.#open).at(step > 0 ? 0 : -1);
  }

  async #ask(changes) {
    this.#query = { ...this.#query, page: 0, ...changes };
    await this.refresh();
    this.#queue = this.#ids;
    $("#rows").scrollTop = 0;
  }

  #show({ captures, counts, page_size: size }) {
    const { verdict, search, page } = this.#query;
    counts[""] = counts.review + counts.accepted + counts.rejected;
    this.#pages = Math.max(1, Math.ceil(counts[verdict] / size));
    if (page >= this.#pages) return void this.#ask({ page: this.#pages - 1 });
    const filter = ([value, label]) =>
      choice([el("b", {}, counts[value].toLocaleString()), label], value === verdict, () =>
        this.#ask({ verdict: value }),
      );
    fill($("#filters"), Object.entries(FILTERS).map(filter));

    // A row that has not changed is kept, and its picture with it.
    this.#rows = new Map(
      captures.map((summary) => {
        const kept = this.#rows.get(summary.capture);
        const key = JSON.stringify(summary);
        return [summary.capture, kept?.key === key ? kept : { key, button: this.#row(summary) }];
      }),
    );
    this.#ids = [...this.#rows.keys()];
    const items = [...this.#rows.values()].map(({ button }) => button.parentNode ?? el("li", {}, button));
    const nothing = search || verdict ? "No capture matches." : "No captures yet.";
    if (!items.length) fill($("#rows"), el("li.nothing", {}, nothing));
    else if (items.length !== $("#rows").children.length || items.some((item, n) => item !== $("#rows").children[n]))
      fill($("#rows"), items);

    const [first, last, total] = [page * size + 1, page * size + items.length, counts[verdict]].map((n) =>
      n.toLocaleString(),
    );
    $("#range").textContent = items.length ? `${first}–${last} of ${total}` : "";
    $("#earlier").disabled = page === 0;
    $("#later").disabled = page + 1 >= this.#pages;
  }

  #row(summary) {
    const { capture, verdict, reasons, observer } = summary;
    const picture = el("img", { loading: "lazy", alt: "", onerror: () => picture.remove() });
    picture.src = `captures/${capture}/thumbnail?${Date.now()}`;
    return el(
      "button.row",
      {
        value: capture,
        ariaCurrent: String(capture === this.#open),
        title: summary.path,
        onclick: () => this.onOpen(capture),
      },
      el("span.thumbnail", {}, picture),
      el("strong", {}, whose(summary, summary.file)),
      age(summary.received_at),
      el("span.state", {}, badge(verdict), observer ? `by ${observer}` : summary.subject && summary.file),
      reasons.length > 0 && el("span.reasons", {}, sentence(reasons.join("; "))),
    );
  }
}
