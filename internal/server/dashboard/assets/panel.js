// The resources of one app on one cluster, and the live status of the one that is chosen.

import { action } from "./actions.js";
import { h } from "./dom.js";
import { chip, facts, link, loaded, note, paged, time, why } from "./parts.js";
import { href, withPanel } from "./route.js";
import { atRevision, driftVerdict, severity } from "./verdict.js";
import { byName, indent, word } from "./words.js";

export function panel(feed, route, context) {
  const { ref, app, cluster } = route;
  const held = feed.value?.entries.some(({ observed }) => observed?.hold);
  const title = `${app} on ${cluster}`;
  return h("aside", { class: "card panel", "aria-label": title, tabindex: -1 },
    h("header", null, h("h2", null, title), h("a", { class: "close", href: href(withPanel(route)), "aria-keyshortcuts": "Escape" }, "Close")),
    h("div", { class: "tools" },
      link({ ref, tab: "pods", cluster, app }, "Pods and logs"),
      link({ ref: "-", tab: "clusters", cluster }, "The cluster"),
      context.name && (held ? action("Lift holds here", "unhold", context, { cluster }) : action("Hold here", "hold", context, { app, cluster }))),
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
  const outranked = item.observed?.drift && item.reason !== word(item.observed.drift);
  return h("li", { key: item.name, "data-row": item.name },
    h("a", { href: href({ ...route, resource: open ? "" : item.name }), "aria-expanded": String(open) }, h("span", { class: "name" }, item.name), chip(item)),
    open ? details(item) : [why(item), item.has && h("span", { class: "why" }, item.has), outranked && why(driftVerdict(item.observed.drift))]);
}

function details({ status = {}, observed = {} }) {
  const object = ({ object: name, statusJson, truncated }) =>
    h("figure", { key: name },
      h("figcaption", null, `.status of ${name}`, truncated && ", which is too large to keep whole"),
      statusJson && h("pre", { tabindex: 0 }, indent(statusJson)));
  return h("div", { class: "details" },
    facts([
      ["Status", word(status.state), why(status)],
      ["Health", atRevision(word(observed.health), observed), why(observed)],
      ["Drift", word(observed.drift)],
      ["Changed", time(observed.changeTime)],
      ["Last seen", time(observed.lastSeenTime)],
    ]),
    observed.objects?.map(object));
}
