// Which revision, chart and images run where, with equal clusters on one row.

import { h } from "./dom.js";
import { card, chip, link, loaded, note, paged, places, search, table, why } from "./parts.js";
import * as sources from "./sources.js";
import { byName, word } from "./words.js";

export function versionsPage(route, feeds, list) {
  return { title: "Versions", content: versionsCard(feeds.get(sources.versions).after(list.version), route) };
}

export function versionsTab({ route, feeds, status }) {
  const read = (source) => feeds.get(source, { context: route.ref }).after(status.version);
  return {
    content: h("div", { class: "stack" },
      versionsCard(read(sources.versions), route),
      status.value.context.hasOutputs && card("outputs", "Outputs", null, loaded(read(sources.outputs), (all) => outputs(all, route)))),
  };
}

function versionsCard(feed, route) {
  const texts = (v) => [v.application, v.app, v.chart, ...(v.images ?? []), ...(v.clusters ?? [])];
  const { matches, input } = search(route, "images, charts or clusters");
  const draw = (all) => {
    const { rows, pager } = paged(all.filter((version) => texts(version).some(matches)), route);
    return [rows.length > 0 ? versions(rows, route) : note(all.length > 0 ? "None matches." : "Nothing is installed."), pager];
  };
  return card("versions", "What runs where", h("div", { class: "tools" }, input), loaded(feed, draw));
}

export function healthOf({ health, drifted, runFailed }) {
  const label = drifted && health === "HEALTH_READY" ? "Drifted" : word(health);
  return { tone: runFailed && label === "Ready" ? "attention" : label.toLowerCase(), label };
}

/** Each cluster leads to the status of the app there. */
export function versions(all, route) {
  const row = (version) => {
    const { application: ref, app, revision, partial, chart, images = [], clusters = [], reason, hold } = version;
    const notes = [version.health !== "HEALTH_READY" && reason, version.runFailed && "the last run has failed", version.behind && "behind"];
    const key = [ref, app, clusters[0]].join("/");
    return h("tr", { key },
      h("th", { scope: "row" }, route.ref === ref ? app : [link({ ref, tab: "versions" }, ref), app !== ref && h("small", null, app)]),
      h("td", { class: "revision" }, revision ? link({ ref, tab: "revisions", revision }, revision) : "none", partial && ", in part"),
      h("td", null, chip(healthOf(version)), h("small", null, notes.filter(Boolean).join(", "))),
      h("td", { class: "half" }, chart && h("b", null, chart), images.map((image) => h("code", null, image)), why({ message: hold })),
      h("td", { class: "half" }, places(clusters.toSorted(byName), key, route, (cluster) => link({ ref, app, cluster }, cluster))));
  };
  return table(["App", "Revision", "Health", "Chart and images", "Clusters"], all.map(row));
}

function outputs(all, route) {
  const { rows, pager } = paged(all, route, "part");
  const row = ({ app, cluster, name, json, secret, missing }) =>
    h("tr", { key: [app, cluster, name].join("/") },
      h("th", { scope: "row" }, name, h("small", null, `${app} on ${cluster}`)),
      h("td", { class: "wide" }, secret ? "It is secret." : json && h("code", null, json), why({ message: missing })));
  return [table(["Output", "Value"], rows.map(row)), pager];
}
