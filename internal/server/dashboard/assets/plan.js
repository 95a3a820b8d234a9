// Where the plans stand on each cluster, and one cluster's as a graph.

import { h } from "./dom.js";
import { graph } from "./graph.js";
import { rollbackNote, takenBack } from "./history.js";
import { card, chip, link, loaded, note, paged, places, table, why } from "./parts.js";
import * as sources from "./sources.js";
import { halted, rollouts } from "./stages.js";
import { planVerdict, rank, troubled } from "./verdict.js";
import { byName } from "./words.js";

export function planTab(view) {
  const { route, feeds, status, replaced } = view;
  const { context } = status.value;
  // The server answers for the current revision, whichever is asked about.
  if (replaced) return { content: card("plan", "Plan", null, note("Only the current revision has a plan to show.")) };
  // An orchestrator's tree has a graph of its apps, but no plans.
  const plans = context.name && feeds.get(sources.plans, { context: route.ref });
  if (plans && !plans.value) return { content: card("plan", "Plan", null, loaded(plans)) };
  const judge = (run) => ({ ...run, ...(run.message === "the run was cancelled" ? { ...halted(context), label: "Cancelled" } : planVerdict(run.state)) });
  const runs = (plans?.value.executions ?? []).map(judge).sort((a, b) => rank(a.tone) - rank(b.tone));

  // Unless the route says otherwise, the cluster that is drawn is one in trouble.
  const { app, plan, cluster = runs.find(({ tone, triggered }) => troubled(tone) && !triggered)?.clusters[0] } = route;
  const feed = feeds.get(sources.graph, { context: route.ref, app, plan, cluster }).after(`${context.id} ${plans?.version}`);
  const onlyCancelled = context.status.reason === "Cancelled" && !runs.some(({ tone }) => tone === "failed");
  const drawing = feed.value && graph(feed.value, onlyCancelled && halted(context));
  const chosen = (app || route.cluster) && link({ ref: route.ref, tab: "plan" }, "Show all apps");
  return {
    edges: drawing?.edges,
    content: h("div", { class: "stack" },
      rollbackNote(view),
      plans && rollouts(plans.value, context),
      card("plan", cluster ? `The plan on ${cluster}` : "The plan of each app, on its first cluster", chosen, loaded(feed, () => drawing.content)),
      plans && executions([...undone(view, runs).map(judge), ...runs], route, context)),
  };
}

/** The failures of the revision that the current one has taken back. The rollback's own plans have taken their place on those clusters. */
function undone(view, runs) {
  const { before } = takenBack(view);
  const all = before && view.feeds.get(sources.plans, { context: view.route.ref, query: { history: true } }).value?.executions;
  const listed = (run) => runs.some(({ app, revision, startTime }) => app === run.app && revision === run.revision && startTime === run.startTime);
  return (all ?? []).filter((run) => run.revision === before.revision && run.state === "PLAN_STATE_FATAL_ERROR" && run.startTime && !listed(run));
}

function executions(runs, route, context) {
  const { rows, pager } = paged(runs, route);
  const row = (run) => {
    const { app, plan, triggered, revision, clusters } = run;
    const key = [app, plan, triggered, revision, clusters[0]].join("/");
    return h("tr", { key },
      h("th", { scope: "row" }, app),
      h("td", null, run.label && chip(run)),
      h("td", null, plan, triggered && !plan.startsWith("check ") && ", by hand", revision !== context.revision && h("small", null, `of revision ${revision}`)),
      h("td", { class: "half" }, places(clusters.toSorted(byName), key, route, (cluster) => link({ ...route, app, cluster, plan: triggered && plan }, cluster))),
      h("td", { class: "wide" }, why(run)));
  };
  return card("executions", "On each cluster", null,
    rows.length > 0 ? table(["App", "State", "Plan", "Clusters", "Reason"], rows.map(row)) : note("No plan has begun."), pager);
}
