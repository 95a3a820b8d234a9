// Where the plans stand on each cluster, and one cluster's as a graph.

import { h } from "./dom.js";
import { graph } from "./graph.js";
import { card, chip, link, loaded, note, paged, table, why } from "./parts.js";
import * as sources from "./sources.js";
import { stages } from "./stages.js";
import { planVerdict, rank, troubled } from "./verdict.js";
import { byName, number } from "./words.js";

const maxClusters = 5;

export function planTab({ route, feeds, status, replaced }) {
  const { context } = status.value;
  // The server answers for the current revision, whichever is asked about.
  if (replaced) return { content: card("plan", "Plan", null, note("Only the current revision has a plan to show.")) };
  // An orchestrator's tree has a graph of its apps, but no plans.
  const plans = context.name && feeds.get(sources.plans, { context: route.ref });
  const runs = (plans?.value?.executions ?? []).map((run) => ({ ...run, ...planVerdict(run.state) }));
  runs.sort((a, b) => rank(a.tone) - rank(b.tone));
  if (plans && !plans.value) return { content: card("plan", "Plan", null, loaded(plans)) };

  // Unless the route says otherwise, the cluster that is drawn is one in trouble.
  const { app, plan, cluster = runs.find(({ tone, triggered }) => troubled(tone) && !triggered)?.clusters[0] } = route;
  const feed = feeds.get(sources.graph, { context: route.ref, app, plan, cluster }).after(`${context.id} ${plans?.version}`);
  const drawing = feed.value && graph(feed.value);
  const chosen = (app || route.cluster) && link({ ref: route.ref, tab: "plan" }, "Show all apps");
  const stopped = (plans?.value.rollouts ?? []).filter((rollout) => rollout.stopMessage);
  return {
    edges: drawing?.edges,
    content: h("div", { class: "stack" },
      stopped.map(({ app, stopMessage }) => h("p", { key: app ?? "", class: "notice" }, h("b", null, `The rollout ${app ? `of ${app} ` : ""}has stopped: `), stopMessage)),
      stages(plans?.value.stages),
      card("plan", cluster ? `The plan on ${cluster}` : "The plan of each app, on its first cluster", chosen, loaded(feed, () => drawing.content)),
      plans && executions(runs, route)),
  };
}

function executions(runs, route) {
  const { rows, pager } = paged(runs, route);
  const row = (run) => {
    const { app, plan, triggered, clusters } = run;
    const draw = (cluster) => [h("span", { key: cluster }, link({ ...route, app, cluster, plan: triggered && plan }, cluster)), " "];
    return h("tr", { key: [app, plan, triggered, clusters[0]].join("/") },
      h("th", { scope: "row" }, app),
      h("td", null, run.label && chip(run)),
      h("td", null, plan, triggered && ", by hand"),
      h("td", { class: "places" }, clusters.toSorted(byName).slice(0, maxClusters).map(draw),
        clusters.length > maxClusters && `and ${number(clusters.length - maxClusters)} more`),
      h("td", { class: "wide" }, why(run)));
  };
  return card("executions", "On each cluster", null,
    rows.length > 0 ? table(["App", "State", "Plan", "Clusters", "Reason"], rows.map(row)) : note("No plan has begun."), pager);
}
