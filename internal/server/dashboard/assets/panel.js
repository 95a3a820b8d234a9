// The resources of one app on one cluster, and the live status of the one that is chosen.

import { h } from "./dom.js";
import { chip, loaded, note, paged, time, why } from "./parts.js";
import { href, withPanel } from "./route.js";
import { atRevision, severity } from "./verdict.js";
import { byName, indent, word } from "./words.js";

export function panel(feed, route) {
  const title = `${route.app} on ${route.cluster}`;
  return h("aside", { class: "card panel", "aria-label": title, tabindex: -1 },
    h("header", null, h("h2", null, title), h("a", { class: "close", href: href(withPanel(route)), "aria-keyshortcuts": "Escape" }, "Close")),
    loaded(feed, ({ entries }) => resources(entries, route)));
}

function resources(entries, route) {
  if (entries.length === 0) return note("This revision has no status for that app on that cluster.");
  const all = entries.filter(({ resource }) => resource).map((entry) => ({ ...entry, name: entry.resource }));
  all.sort((a, b) => severity(a) - severity(b) || byName(a.name, b.name));
  const own = entries.find(({ resource }) => !resource);
  const { rows, pager } = paged(all, route, "part");
  // A shared link still leads to its resource after that has been sorted onto another page.
  const strayed = all.filter((item) => item.name === route.resource && !rows.includes(item));
  return [
    // A step, a hook or a chart can fail where no resource has.
    own?.reason && !all.some(({ reason }) => reason === own.reason) && h("p", { class: "own" }, chip(own), " ", why(own)),
    own?.observed?.hold && own.reason !== "Held" && h("p", { class: "own" }, why({ reason: "Held", message: own.observed.hold })),
    h("ul", null, [...strayed, ...rows].map((item) => resource(item, route))),
    pager,
  ];
}

function resource(item, route) {
  const open = item.name === route.resource;
  return h("li", { key: item.name, "data-row": item.name },
    h("a", { href: href({ ...route, resource: open ? "" : item.name }), "aria-expanded": String(open) }, h("span", { class: "name" }, item.name), chip(item)),
    open ? details(item) : [why(item), item.has && h("span", { class: "why" }, item.has)]);
}

function details({ status = {}, observed = {} }) {
  const fact = (name, ...value) => value[0] && h("div", { key: name }, h("dt", null, name), h("dd", null, value));
  const object = ({ object: name, statusJson, truncated }) =>
    h("figure", { key: name },
      h("figcaption", null, `.status of ${name}`, truncated && ", which is too large to keep whole"),
      statusJson && h("pre", { tabindex: 0 }, indent(statusJson)));
  return h("div", { class: "details" },
    h("dl", null,
      fact("Status", word(status.state), why(status)),
      fact("Health", atRevision(word(observed.health), observed), why(observed)),
      fact("Drift", word(observed.drift)),
      fact("Changed", time(observed.changeTime)),
      fact("Last seen", time(observed.lastSeenTime))),
    observed.objects?.map(object));
}
