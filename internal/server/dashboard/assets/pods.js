// An application's pods on one cluster, their Kubernetes events, and one pod's log. All are read from the cluster when they are asked for.

import { h } from "./dom.js";
import { card, chip, choices, link, loaded, note, paged, refresh, table, time, why } from "./parts.js";
import { href } from "./route.js";
import * as sources from "./sources.js";
import { severity } from "./verdict.js";
import { byName, count, number, word } from "./words.js";

export function podsTab({ route, feeds, status }) {
  const cells = status.value.entries.filter((entry) => entry.cluster);
  const cluster = route.cluster ?? cells.toSorted((a, b) => severity(a) - severity(b))[0]?.cluster;
  if (!cluster) return { content: card("pods", "Pods", null, note("No cluster has a status in this revision so far.")) };

  const here = { ...route, cluster };
  const changes = cells.filter((cell) => cell.cluster === cluster).map(({ status, observed }) => [status?.state, observed?.changeTime]).join();
  const feed = feeds.get(sources.pods, { context: route.ref, scope: { cluster, app: route.app, resource: route.resource } }).after(changes);
  const names = [...new Set([cluster, ...cells.map((cell) => cell.cluster)])].sort(byName);
  const go = (event) => (location.hash = href({ ref: route.ref, tab: "pods", cluster: event.target.value }));
  const tools = h("div", { class: "tools" },
    (route.app || route.resource) && link({ ref: route.ref, tab: "pods", cluster }, "Show all its pods"),
    h("select", { "aria-label": "Cluster", onchange: go }, names.map((name) => h("option", { key: name, selected: name === cluster && "" }, name))),
    refresh(feed));
  return {
    content: h("div", { class: "stack" },
      card("pods", `Pods of ${route.resource ?? route.app ?? route.ref} on ${cluster}`, tools, loaded(feed, (report) => pods(report, here))),
      route.pod && log(feeds, here),
      feed.value && events(feed.value)),
  };
}

function pods({ pods: all = [], total = 0 }, route) {
  const { rows, pager } = paged(all, route);
  const row = (pod) => {
    const containers = pod.containers.filter(({ init }) => !init);
    return h("tr", { key: pod.name, "data-row": pod.name },
      h("th", { scope: "row" }, h("a", { href: href({ ...route, pod: pod.name, previous: "" }), "aria-current": pod.name === route.pod && "true" }, pod.name),
        h("small", null, pod.app === route.ref ? pod.resource : `${pod.resource} of ${pod.app}`)),
      h("td", null, chip({ tone: word(pod.health).toLowerCase(), label: pod.reason })),
      h("td", null, `${containers.filter(({ ready }) => ready).length} of ${containers.length} ready`),
      h("td", null, count(pod.containers.reduce((sum, { restarts = 0 }) => sum + restarts, 0), "restart")),
      h("td", { class: "wide" }, why({ message: pod.message }), containers.map(({ image }) => h("code", null, image))));
  };
  return [
    all.length > 0 ? table(["Pod, and its log", "Status", "Containers", "Restarts", "Reason and images"], rows.map(row)) : note("There are none."),
    total > all.length && note(`And ${number(total - all.length)} more.`),
    pager,
  ];
}

function log(feeds, route) {
  const previous = Boolean(route.previous);
  const feed = feeds.get(sources.logs, { context: route.ref, scope: { cluster: route.cluster, pod: route.pod }, previous, follow: !previous });
  const tools = choices("Which run to show", route, "previous", [[undefined, "Current, live"], ["1", "Before its last restart"]]);
  const draw = (lines) => {
    const several = new Set(lines.map(({ container }) => container)).size > 1;
    const line = ({ id, container, text, problem }) => h("span", { key: id, class: problem && "refusal" }, several && container && h("small", null, `${container} `), `${text}\n`);
    return lines.length > 0 ? h("div", { class: "tail", tabindex: 0, role: "log" }, h("pre", null, lines.map(line))) : note("The log is empty.");
  };
  return card("log", `Log of ${route.pod}`, tools, loaded(feed, draw, "Waiting for its first line…"));
}

function events({ events: all = [], eventsError }) {
  const row = (event) =>
    h("tr", null,
      h("td", null, time(event.time)),
      h("td", null, event.warning ? chip({ tone: "warning", label: event.reason }) : event.reason),
      h("td", { class: "wide" }, why({ reason: event.object, message: event.message }), event.count > 1 && h("small", null, ` (${number(event.count)} times)`)));
  return card("events", "Kubernetes events, newest first", null,
    eventsError && h("p", { class: "note refusal" }, `They cannot be read: ${eventsError}.`),
    all.length > 0 ? table(["Last seen", "Event", "What happened"], all.toReversed().map(row)) : !eventsError && note("There are none."));
}
