// What is wrong, with the clusters that share a reason on one line.

import { h } from "./dom.js";
import { card, chip, link, note, why } from "./parts.js";
import { withPanel } from "./route.js";
import { severity, troubled, verdict } from "./verdict.js";
import { byName, count, number } from "./words.js";

const [maxProblems, maxApps, maxClusters] = [6, 5, 8];

export function problems(context, cells, route) {
  const wrong = cells.filter(({ tone }) => troubled(tone)).sort((a, b) => byName(a.cluster, b.cluster));
  const ofOneApp = [...Map.groupBy(wrong, ({ app, label, reason }) => [app, label, reason].join("/")).values()];
  ofOneApp.sort(([a], [b]) => severity(a) - severity(b) || byName(a.app, b.app));
  // A cluster that is down is one problem, however many apps it has.
  const likeness = (group) => JSON.stringify([group[0].label, group[0].reason, group[0].message, group.map(({ cluster }) => cluster)]);
  const groups = [...Map.groupBy(ofOneApp, likeness).values()];

  const own = verdict(context);
  const unsaid = (own.reason || own.message) && !wrong.some(({ reason }) => reason === own.reason);
  if (groups.length === 0 && !troubled(own.tone)) return unsaid && h("p", { class: "notice" }, why(own));
  const rest = groups.length - maxProblems;
  return card("problems", "What is wrong", null,
    h("ul", null,
      unsaid && h("li", { key: "own" }, chip(own), h("div", null, why(own))),
      groups.slice(0, maxProblems).map((group) => problem(group, route))),
    rest > 0 && note(`And ${count(rest, "other problem")}, in the grid below.`));
}

function problem(apps, route) {
  const [group] = apps;
  const [first] = group;
  const names = apps.length > maxApps ? count(apps.length, "app") : apps.map(([{ app }]) => app).join(", ");
  const place = (cell) => [" ", h("span", { key: cell.cluster }, link(withPanel(route, cell), cell.cluster))];
  const alike = group.every(({ message }) => message === first.message);
  return h("li", { key: [first.app, first.label, first.reason].join("/"), tabindex: -1 },
    chip(first),
    h("div", null,
      h("p", { class: "places" }, h("b", null, names), " on", group.slice(0, maxClusters).map(place),
        group.length > maxClusters && ` and ${number(group.length - maxClusters)} more`),
      why(first),
      !alike && h("span", { class: "aside" }, ` (as on ${first.cluster})`)));
}
