// What is wrong, with the clusters that share a reason on one line.

import { h } from "./dom.js";
import { card, chip, link, more, places, why } from "./parts.js";
import { withPanel } from "./route.js";
import { driftVerdict, severity, troubled, verdict } from "./verdict.js";
import { byName, count } from "./words.js";

const [maxProblems, maxApps] = [6, 5];

/** A cell tells of its worst resource only, so each resource that has drifted is a problem of its own. */
function troublesOf(cell) {
  const drifts = Object.entries(cell.observed?.drifts ?? {}).map(([resource, drift]) => ({ ...cell, ...driftVerdict(drift), resource }));
  const said = drifts.length > 0 && (cell.tone === "drifted" || cell.reason === "Missing");
  return troubled(cell.tone) && !said ? [cell, ...drifts] : drifts;
}

export function problems(context, cells, route) {
  const wrong = cells.flatMap(troublesOf).sort((a, b) => byName(a.cluster, b.cluster));
  const ofOneApp = [...Map.groupBy(wrong, keyOf).values()];
  ofOneApp.sort(([a], [b]) => severity(a) - severity(b) || byName(keyOf(a), keyOf(b)));
  // A cluster that is down is one problem, however many apps it has.
  const likeness = ([first, ...rest]) => JSON.stringify([first.label, first.reason, first.message, first.resource, first.cluster, rest.map(({ cluster }) => cluster)]);
  const groups = [...Map.groupBy(ofOneApp, likeness).values()];

  const own = verdict(context);
  const unsaid = (own.reason || own.message) && !wrong.some(({ reason, tone }) => reason === own.reason || (tone === "drifted" && own.tone === tone));
  if (groups.length === 0 && !troubled(own.tone)) return unsaid && h("p", { class: "notice" }, why(own));
  const rest = groups.length - maxProblems;
  return card("problems", "What is wrong", null,
    h("ul", null,
      unsaid && h("li", { key: "own" }, chip(own), h("div", null, why(own))),
      (route.problems ? groups : groups.slice(0, maxProblems)).map((group) => problem(group, route))),
    rest > 0 && h("p", { class: "note" }, more(route, "problems", "all", `And ${count(rest, "other problem")}`)));
}

const keyOf = ({ app, resource, label, reason }) => [app, resource, label, reason].join("/");

function problem(apps, route) {
  const [group] = apps;
  const [first] = group;
  const names = apps.length > maxApps ? count(apps.length, "app") : apps.map(([{ app }]) => app).join(", ");
  const alike = group.every(({ message }) => message === first.message);
  const hasPods = ["failed", "degraded"].includes(first.tone) && !first.resource;
  return h("li", { key: keyOf(first), tabindex: -1 },
    chip(first),
    h("div", null,
      h("p", null, h("b", null, first.resource ? `${first.resource} of ${names}` : names), " on ",
        places(group, keyOf(first), route, (cell) => link({ ...withPanel(route, cell), resource: cell.resource }, cell.cluster))),
      why(first),
      !alike && h("small", null, ` (as on ${first.cluster})`),
      hasPods && [" ", h("span", { class: "aside" }, link({ ref: route.ref, tab: "pods", cluster: first.cluster, app: apps.length === 1 && first.app }, "Pods and logs"))]));
}
