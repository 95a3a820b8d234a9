// Every cluster, worst first, and what one of them runs.

import { h } from "./dom.js";
import { card, chip, filtered, link, loaded, note, paged, refresh, table, time, why } from "./parts.js";
import * as sources from "./sources.js";
import { rank } from "./verdict.js";
import { healthOf, versions } from "./versions.js";
import { byName, count, word } from "./words.js";

export function clustersPage(route, feeds, list) {
  const running = feeds.get(sources.versions, { cluster: route.cluster }).after(list.version);
  const runs = Map.groupBy((running.value ?? []).flatMap((version) => (version.clusters ?? []).map((name) => ({ name, ...healthOf(version) }))), ({ name }) => name);
  // Trying the clusters may take five seconds, so they are first listed untried.
  const [tried, untried] = [{}, { skipProbe: true }].map((request) => pages(feeds, { ...request, name: route.cluster }));
  const feed = tried.value ? tried : untried;
  const items = (feed.value ?? []).map((cluster) => judge(cluster, runs.get(cluster.name) ?? []));
  items.sort((a, b) => rank(a.tone) - rank(b.tone) || byName(a.name, b.name));
  if (route.cluster) {
    return {
      title: route.cluster,
      content: h("div", { class: "stack" },
        card("cluster", "The cluster", refresh(tried), loaded(feed, () => (items.length > 0 ? rows(items) : note("There is no such cluster.")))),
        card("versions", "What it runs", null, loaded(running, (all) => (all.length > 0 ? versions(all, route) : note("Nothing."))))),
    };
  }
  const { kept, tools } = filtered(items, route, "clusters");
  const { rows: shown, pager } = paged(kept, route);
  const draw = () => [shown.length > 0 ? rows(shown) : note(items.length > 0 ? "None matches." : "There are none."), pager];
  return { title: "Clusters", content: card("clusters", count(items.length, "cluster"), [tools, refresh(tried)], loaded(feed, draw)) };
}

/** Reads every page, and passes for one feed. */
function pages(feeds, request) {
  const all = [];
  for (let pageToken; all.length === 0 || pageToken; pageToken = all.at(-1).value?.nextPageToken) {
    all.push(feeds.get(sources.clusters, { ...request, pageSize: 2000, pageToken }));
  }
  const value = all.at(-1).value && all.flatMap((feed) => feed.value.clusters ?? []);
  return { ...all.at(-1), value, again: () => all.forEach((feed) => feed.again()) };
}

function judge(cluster, runs) {
  const worst = runs.toSorted((a, b) => rank(a.tone) - rank(b.tone))[0] ?? { tone: "idle" };
  const connection = cluster.reachable ? { tone: "ready", label: "Reachable" } : { tone: cluster.reason ? "failed" : "idle", label: cluster.reason ?? "Trying…" };
  const labels = Object.entries(cluster.labels ?? {}).map((pair) => pair.join("=")).sort();
  return { ...cluster, connection, worst, runs, labels, keywords: labels, tone: cluster.reason ? connection.tone : worst.tone };
}

function rows(items) {
  const row = ({ name, connection, worst, runs, labels, version, message, cordon, closed, windows, windowChangeTime }) =>
    h("tr", { key: name, "data-row": name },
      h("th", { scope: "row" }, link({ ref: "-", tab: "clusters", cluster: name }, name)),
      h("td", null, chip(connection), h("small", null, version)),
      h("td", null, runs.length > 0 ? [chip(worst), h("small", null, `${runs.filter(({ tone }) => tone === "ready").length} of ${count(runs.length, "app")} ready`)] : "No apps"),
      h("td", { class: "wide" },
        message && h("p", null, why({ message })),
        cordon && h("p", null, why({ reason: word(cordon.kind), message: [cordon.by && `by ${cordon.by}`, cordon.reason].filter(Boolean).join(": ") }), cordon.endTime && [", until ", time(cordon.endTime)]),
        windows && h("p", null, why({ reason: `Window ${windows.join(", ")}`, message: closed ?? "open" }), !closed && windowChangeTime && [" until ", time(windowChangeTime)]),
        h("small", null, labels.join(", "))));
  return table(["Name", "Connection", "Health", "Notes and labels"], items.map(row));
}
