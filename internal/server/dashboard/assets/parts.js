// What several views are made of.

import { focused, h } from "./dom.js";
import { href, replaceRoute } from "./route.js";
import { tones } from "./verdict.js";
import { number, sentence, when } from "./words.js";

export const chip = ({ tone, label }) => h("span", { class: "chip", "data-tone": tone }, h("span", { class: "label" }, label));

export const link = (route, ...text) => h("a", { href: href(route) }, text);

export const time = (value) => value && h("time", { datetime: value }, when(value));

export const note = (...text) => h("p", { class: "note" }, text);

export function why({ reason, message }) {
  return (reason || message) && h("span", { class: "why" }, reason && h("b", null, reason), reason && message && ": ", message);
}

export function card(name, title, tools, ...content) {
  return h("section", { class: `card ${name}`, "aria-label": title, tabindex: -1 }, h("header", null, h("h2", null, title), tools), content);
}

export function table(headings, rows) {
  const head = h("tr", null, headings.map((heading) => h("th", { scope: "col" }, heading)));
  return h("table", { class: "rows" }, h("thead", null, head), h("tbody", null, rows));
}

/** Draws a feed's value, or says why there is none. */
export function loaded(feed, draw) {
  if (feed.value) return draw(feed.value);
  if (feed.refusal) return h("p", { class: "note refusal" }, `This cannot be shown: ${feed.refusal.message}.`);
  return note(feed.outage ? "Nothing could be loaded yet." : "Loading…");
}

export function meter({ done, total, what }) {
  const bar = h("span", { class: "bar", "data-tone": what === "ready" ? "ready" : "idle", "--done": done / total });
  return total > 0 && h("span", { class: "meter" }, bar, `${number(done)} of ${number(total)} ${what}`);
}

/** Narrows items, each with a name and a tone, by the route's "find" and "show". */
export function filtered(items, route, noun) {
  const text = (route.find ?? "").toLowerCase();
  const found = items.filter(({ name }) => name.toLowerCase().includes(text));
  const byTone = Map.groupBy(found, ({ tone }) => tone);
  const choice = (tone, label, n) =>
    h("a", { key: label, href: href({ ...route, show: tone, page: "" }), "data-tone": tone, "aria-current": route.show === tone && "true" },
      h("span", { class: "label" }, label), " ", h("b", null, number(n)));
  const present = tones.filter((tone) => byTone.has(tone) || tone === route.show);
  const tools = h("div", { class: "tools" },
    h("nav", { class: "choices", "aria-label": `Which ${noun} to show` },
      choice(undefined, "All", found.length),
      present.map((tone) => choice(tone, tone === "idle" ? "Other" : sentence(tone), byTone.get(tone)?.length ?? 0))),
    h("input", {
      type: "search", placeholder: `Find ${noun}`, "aria-label": `Find ${noun}`, "aria-keyshortcuts": "/", value: route.find ?? "",
      oninput: (event) => replaceRoute({ ...route, find: event.target.value, page: "" }),
    }));
  return { kept: route.show ? (byTone.get(route.show) ?? []) : found, tools };
}

const pageSize = 50;

/** Cuts out the page that a part of the route names. A row with the focus stays, wherever an update has sorted it. */
export function paged(items, route, part = "page") {
  const last = Math.max(Math.ceil(items.length / pageSize), 1);
  const page = Math.min(Math.max(parseInt(route[part]) || 1, 1), last);
  const [from, to] = [(page - 1) * pageSize, Math.min(page * pageSize, items.length)];
  const held = focused().closest("[data-row]")?.dataset.row;
  const turn = (text, n) => h("a", { key: text, href: n >= 1 && n <= last && href({ ...route, [part]: n }) }, text);
  return {
    rows: items.filter(({ name }, i) => (i >= from && i < to) || (held && name === held)),
    pager: last > 1 && h("nav", { class: "pager", "aria-label": "Pages", tabindex: -1 },
      `${number(from + 1)} to ${number(to)} of ${number(items.length)}`, turn("Previous", page - 1), turn("Next", page + 1)),
  };
}
