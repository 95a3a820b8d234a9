// What is wrong, with the clusters that share a reason on one line.

import { h } from "./dom.js";
import { card, chip, link, note, why } from "./parts.js";
import { withPanel } from "./route.js";
import { severity, troubled, verdict } from "./verdict.js";
import { byName, count, number } from "./words.js";

const [maxProblems, maxClusters] = [6, 8];

export function problems(context, cells, route) {
  const wrong = cells.filter(({ tone }) => troubled(tone)).sort((a, b) => byName(a.cluster, b.cluster));
  const groups = [...Map.groupBy(wrong, ({ app, tone, reason }) => [app, tone, reason].join("/"))];
  groups.sort(([a, [first]], [b, [second]]) => severity(first) - severity(second) || byName(a, b));

  const own = verdict(context);
  const unsaid = (own.reason || own.message) && !wrong.some(({ reason }) => reason === own.reason);
  if (groups.length === 0 && !troubled(own.tone)) return unsaid && h("p", { class: "notice" }, why(own));
  const rest = groups.length - maxProblems;
  return card("problems", "What is wrong", null,
    h("ul", null,
      unsaid && h("li", { key: "own" }, chip(own), h("div", null, why(own))),
      groups.slice(0, maxProblems).map(([key, group]) => problem(key, group, route))),
    rest > 0 && note(`And ${count(rest, "other problem")}, in the grid below.`));
}

function problem(key, group, route) {
  const [first] = group;
  const place = (cell) => [" ", h("span", { key: cell.cluster }, link(withPanel(route, cell), cell.cluster))];
  const alike = group.every(({ message }) => message === first.message);
  return h("li", { key, tabindex: -1 },
    chip(first),
    h("div", null,
      h("p", { class: "places" }, h("b", null, first.app), " on", group.slice(0, maxClusters).map(place),
        group.length > maxClusters && ` and ${number(group.length - maxClusters)} more`),
      why(first),
      !alike && h("span", { class: "aside" }, ` (as on ${first.cluster})`)));
}
