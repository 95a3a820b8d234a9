// One application: its heading, and the tab that the route names.

import { action } from "./actions.js";
import { h } from "./dom.js";
import { grid } from "./grid.js";
import { eventsTab, revisionRoute, revisionsOf, revisionsTab, revisionView, rollbackNote } from "./history.js";
import { panel } from "./panel.js";
import { chip, link, loaded, meter, note, remark, tabs } from "./parts.js";
import { planTab } from "./plan.js";
import { podsTab } from "./pods.js";
import { problems } from "./problems.js";
import { sourceNotices } from "./repositories.js";
import { refOf } from "./route.js";
import * as sources from "./sources.js";
import { tally, verdict } from "./verdict.js";
import { versionsTab } from "./versions.js";
import { count, credit, sentence, word } from "./words.js";

const views = new Map([["status", statusTab], ["plan", planTab], ["pods", podsTab], ["versions", versionsTab], ["revisions", revisionsTab], ["events", eventsTab]]);

export function applicationPage(route, feeds, list) {
  const listed = list.value?.find((context) => refOf(context) === route.ref || context.id === route.ref);
  const watch = (request) => feeds.get(sources.statuses, { context: route.ref, ...request }).follow(listed?.id);
  const status = watch({ depth: "LEVEL_CLUSTER" });
  if (!status.value) {
    const deleted = status.refusal?.code === "NotFound" && status.version > 0;
    const content = deleted ? h("p", { class: "notice" }, `${route.ref} has been deleted. `, link({}, "See what there is")) : loaded(status);
    return { title: route.ref, state: deleted && "Deleted", content: [h("div", { class: "title" }, h("h1", null, route.ref)), content] };
  }
  const { context } = status.value;
  const state = word(context.status.state);
  const replaced = context.id === route.ref && ["Updating", "Updated"].includes(state);
  // A replaced context changes no more, so its lineage's later changes show only in the list.
  const view = { route, feeds, watch, status, replaced, later: replaced && list.version };
  const revision = revisionsOf(view).value?.revisions?.findLast(({ id }) => id === context.id);
  const judged = verdict(replaced && revision ? revision : context);
  const remarks = listed?.id === context.id ? (listed.remarks ?? []) : [];
  const tab = views.get(route.tab)?.(view) ?? { content: note("There is no such tab.") };
  return {
    ...tab,
    title: refOf(context),
    state: judged.label,
    content: [
      h("div", { class: "title" },
        h("h1", null, refOf(context)),
        chip(judged),
        h("span", { class: "facts" },
          (revision ?? context).revision && h("span", null, link(revisionRoute(view, revision ?? context), `Revision ${(revision ?? context).revision}`), revision && credit(revision)),
          context.observed?.counts?.behind && h("span", null, `${count(context.observed.counts.behind, "resource")} at an earlier revision`),
          state !== judged.label && !replaced && h("span", null, state),
          !replaced && meter(tally(context))),
        context.name && !replaced && h("div", { class: "actions" }, actionsFor(context, remarks))),
      replaced && h("p", { class: "notice" }, "A later revision has replaced this one. ",
        link(context.name ? { ref: context.name } : { ref: route.ref, tab: "revisions" }, "See the current one")),
      remarks.filter(({ reason }) => reason !== "RolledBack" || !["status", "plan"].includes(route.tab)).map((each) => h("p", { key: each.reason, class: "notice" }, remark(each))),
      context.name && sourceNotices(feeds, list, context.name),
      context.observed?.hold && h("p", { class: "notice" }, h("b", null, "Held: "), context.observed.hold),
      tabs([...views.keys()].map((name) => [{ ref: route.ref, tab: name }, sentence(name), name === route.tab])),
      tab.content,
    ],
  };
}

function actionsFor(context, remarks) {
  const has = (...reasons) => remarks.some(({ reason }) => reasons.includes(reason));
  const installed = context.status.operation !== "OPERATION_UNINSTALL";
  return [
    has("AwaitingApproval") && action("Approve", "approve", context),
    has("AwaitingApproval", "RollingOut") && action("Pause", "pause", context),
    has("Paused") && action("Resume", "resume", context),
    (context.status.state === "STATE_FAILED" || context.observed?.counts?.drifted) && action("Retry", "retry", context),
    installed && action("Hold", "hold", context),
    installed && context.observed?.hold && action("Lift holds", "unhold", context),
    installed && context.revision > 1 && action("Roll back", "rollback", context),
  ];
}

function statusTab(view) {
  const { route, watch } = view;
  const { context, entries } = view.status.value;
  // The statuses of a replaced revision are those of the moment at which it was cut off.
  if (view.replaced) return { content: revisionView(view, ({ id }) => id === context.id) };
  const cells = entries.filter((entry) => entry.cluster);
  const apps = entries.filter((entry) => !entry.cluster);
  const { app, cluster } = route;
  return {
    content: h("div", { class: "split" },
      h("div", { class: "stack" }, rollbackNote(view), problems(context, cells, route), grid(apps, cells, route)),
      app && cluster && panel(watch({ app, cluster, objects: true }), route, context)),
  };
}
