// Apps across and clusters down, worst first. Only one page of rows is drawn, so a
// fleet that needs more also gets a map with a tile for each cluster.

import { h } from "./dom.js";
import { arrows } from "./keyboard.js";
import { card, chip, filtered, note, paged } from "./parts.js";
import { href, placeOf, withPanel } from "./route.js";
import { drifted, rank, severity, tally, tones } from "./verdict.js";
import { byName, count, number } from "./words.js";

/** The place that last had the focus. The grid is one stop for the Tab key, and this is where. */
let cursor;

export function grid(apps, cells, route) {
  if (cells.length === 0) return card("grid", "Clusters", null, note("No cluster has a status in this revision so far."));
  const byApp = Map.groupBy(cells, ({ app }) => app);
  const worst = (group) => group.reduce((a, b) => (severity(b) < severity(a) ? b : a));
  const badness = (app) => (byApp.has(app) ? rank(worst(byApp.get(app)).tone) : tones.length);
  const columns = [...new Set([...byApp.keys(), ...apps.map(({ app }) => app)])].map((app) => ({ app, rank: badness(app) }));
  columns.sort((a, b) => a.rank - b.rank || byName(a.app, b.app));

  const clusters = [...Map.groupBy(cells, ({ cluster }) => cluster)].map(([name, own]) => ({ ...worst(own), name, cells: own, also: own.some(drifted) && ["drifted"] }));
  clusters.sort((a, b) => byName(a.name, b.name));
  const { kept, tools } = filtered(clusters, route, "clusters");
  const { rows, pager } = paged(kept.toSorted((a, b) => severity(a) - severity(b)), route);

  const places = rows.flatMap((row) => columns.map(({ app }) => row.cells.find((c) => c.app === app))).filter(Boolean).map(placeOf);
  const stop = [cursor, placeOf(route), places[0]].find((place) => places.includes(place));
  const row = ({ name, cells }) =>
    h("tr", { key: name, "data-row": name },
      h("th", { scope: "row" }, name),
      columns.map(({ app }) => h("td", { key: app }, cell(cells.find((c) => c.app === app), route, stop))));
  return card("grid", `${count(columns.length, "app")} on ${count(clusters.length, "cluster")}`, tools,
    pager && map(kept, route),
    rows.length === 0 ? note("No cluster matches.") : h("div", { class: "scroll" },
      h("table", { role: "grid", "aria-label": "Each app on each cluster" },
        h("thead", null, h("tr", null, h("th", { scope: "col" }, "Cluster"), columns.map(({ app }) => heading(app, byApp.get(app) ?? [])))),
        h("tbody", { onkeydown: arrows }, rows.map(row)))),
    pager);
}

function heading(app, cells) {
  const ready = cells.filter(({ tone }) => tone === "ready").length;
  const text = ready > 0 ? `ready on ${number(ready)} of ${number(cells.length)}` : `on ${count(cells.length, "cluster")}`;
  return h("th", { key: app, scope: "col" }, app, " ", h("small", null, text));
}

function cell(entry, route, stop) {
  if (!entry) return h("span", { class: "absent", role: "img", "aria-label": "not on this cluster" });
  const { tone, reason } = entry;
  const [place, { done, total, what }] = [placeOf(entry), tally(entry)];
  const focused = (event) => {
    cursor = place;
    for (const other of event.target.closest("tbody").querySelectorAll("a")) other.tabIndex = other === event.target ? 0 : -1;
  };
  return h("a", {
    class: "cell", href: href(withPanel(route, entry)), title: entry.message,
    "data-tone": tone, "data-place": place, "aria-current": place === placeOf(route) && "true",
    tabindex: place === stop ? 0 : -1, onfocus: focused,
  }, chip(entry), " ", h("small", null, reason ?? `${number(done)} of ${number(total)} ${what}`), entry.has && [" ", h("small", null, entry.has)],
  tone !== "drifted" && drifted(entry) && [" ", h("small", null, `${number(drifted(entry))} drifted`)]);
}

/** It is for the eye and the pointer. The table has the same for the keyboard. */
function map(clusters, route) {
  const open = ({ target }) => {
    const chosen = clusters.find(({ name }) => name === target.dataset.cluster);
    if (chosen) location.hash = href(withPanel(route, chosen));
  };
  return h("div", { class: "map", "aria-hidden": "true", onclick: open },
    clusters.map(({ name, tone, label }) => h("i", { key: name, "data-cluster": name, "data-tone": tone, title: `${name}: ${label}` })));
}
