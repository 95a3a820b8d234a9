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
export function loaded(feed, draw, waiting = "Loading…") {
  if (feed.value) return draw(feed.value);
  if (feed.refusal) return h("p", { class: "note refusal" }, `This cannot be shown: ${feed.refusal.message}.`);
  return note(feed.outage ? "Nothing could be loaded yet." : waiting);
}

/** Goes with what is not watched, and so may be out of date on a page that is live. */
export const refresh = (feed) =>
  h("span", { class: "refresh" }, feed.readAt && h("small", null, `Read ${when(feed.readAt)} `), h("button", { onclick: () => feed.again() }, "Refresh"));

export const remark = ({ reason, message, warning }) =>
  [chip({ tone: warning ? "attention" : "progressing", label: sentence(reason.replace(/\B[A-Z]/g, " $&").toLowerCase()) }), " ", why({ message })];

/** Takes a route, a label and whether it is the current one, for each. */
export const tabs = (all) =>
  h("nav", { class: "tabs", "aria-label": "Views" }, all.map(([route, label, current]) => h("a", { href: href(route), "aria-current": current && "page" }, label)));

/** Links that each give one part of the route a value. */
export const choices = (title, route, part, pairs) =>
  h("nav", { class: "choices", "aria-label": title }, pairs.map(([value, label]) =>
    h("a", { href: href({ ...route, [part]: value, page: "" }), "aria-current": route[part] === value && "true" }, label)));

/** Takes a name and its value for each, and leaves out those that have none. */
export const facts = (all) => h("dl", null, all.map(([name, ...value]) => value[0] && h("div", { key: name }, h("dt", null, name), h("dd", null, value))));

/** A link that opens the rest of a list by setting a part of the route, and closes it again. */
export function more(route, part, value, label) {
  const open = route[part] === value;
  return h("a", { key: "more", href: href({ ...route, [part]: open ? "" : value }), "aria-expanded": String(open) }, open ? "Show fewer" : label);
}

const maxPlaces = 8;

/** The first few of some clusters, and the rest on request. The key tells the list from the page's others. */
export function places(all, key, route, draw) {
  const shown = route.more === key ? all : all.slice(0, maxPlaces);
  return h("span", { class: "places" }, shown.map((place) => [h("span", { key: place.cluster ?? place }, draw(place)), " "]),
    all.length > maxPlaces && more(route, "more", key, `and ${number(all.length - maxPlaces)} more`));
}

export function meter({ done, total, what }) {
  const bar = h("span", { class: "bar", "data-tone": what === "ready" ? "ready" : "idle", "--done": done / total });
  return total > 0 && h("span", { class: "meter" }, bar, `${number(done)} of ${number(total)} ${what}`);
}

/** The field for the route's "find", and the test of a text against it. */
export function search(route, noun) {
  const wanted = (route.find ?? "").trim().toLowerCase();
  return {
    matches: (text = "") => text.toLowerCase().includes(wanted),
    input: h("input", {
      type: "search", placeholder: `Find ${noun}`, "aria-label": `Find ${noun}`, "aria-keyshortcuts": "/", value: route.find ?? "",
      oninput: (event) => replaceRoute({ ...route, find: event.target.value, page: "" }),
    }),
  };
}

/** Narrows items by the route's "find" and "show". Each has a name and a tone, and may have keywords and `also` count under more tones. */
export function filtered(items, route, noun) {
  const { matches, input } = search(route, noun);
  const found = items.filter(({ name, keywords = [] }) => matches(name) || keywords.some(matches));
  const byTone = new Map(tones.map((tone) => [tone, found.filter((item) => item.tone === tone || (item.also && item.also.includes(tone)))]));
  const choice = (tone, label, n) =>
    h("a", { key: label, href: href({ ...route, show: tone, page: "" }), "data-tone": tone, "aria-current": route.show === tone && "true" },
      h("span", { class: "label" }, label), " ", h("b", null, number(n)));
  const present = tones.filter((tone) => byTone.get(tone).length > 0 || tone === route.show);
  const tools = h("div", { class: "tools" },
    h("nav", { class: "choices", "aria-label": `Which ${noun} to show` },
      choice(undefined, "All", found.length),
      present.map((tone) => choice(tone, tone === "idle" ? "Other" : sentence(tone), byTone.get(tone).length))),
    input);
  return { kept: route.show ? (byTone.get(route.show) ?? []) : found, tools };
}

const pageSize = 50;

/** Cuts out the page that a part of the route names. A row with the focus stays, wherever an update has sorted it. */
export function paged(items, route, part = "page") {
  const last = Math.max(Math.ceil(items.length / pageSize), 1);
  const page = Math.min(Math.max(parseInt(route[part]) || 1, 1), last);
  const [from, to] = [(page - 1) * pageSize, Math.min(page * pageSize, items.length)];
  const held = focused().closest("[data-row]")?.dataset.row;
  // At either end a link leads nowhere, and must still be able to keep the focus.
  const turn = (text, n, leads = n >= 1 && n <= last) => h("a", { key: text, href: leads && href({ ...route, [part]: n }), tabindex: leads ? 0 : -1 }, text);
  return {
    rows: items.filter(({ name }, i) => (i >= from && i < to) || (held && name === held)),
    pager: last > 1 && h("nav", { class: "pager", "aria-label": "Pages", tabindex: -1 },
      `${number(from + 1)} to ${number(to)} of ${number(items.length)}`, turn("Previous", page - 1), turn("Next", page + 1)),
  };
}
