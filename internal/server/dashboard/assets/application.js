// One application: its heading, and the tab that the route names.

import { h } from "./dom.js";
import { grid } from "./grid.js";
import { eventsTab, revisionsTab, rollbackNote } from "./history.js";
import { panel } from "./panel.js";
import { chip, link, loaded, meter, note } from "./parts.js";
import { planTab } from "./plan.js";
import { problems } from "./problems.js";
import { href, refOf } from "./route.js";
import * as sources from "./sources.js";
import { tally, verdict } from "./verdict.js";
import { count, sentence, word } from "./words.js";

const tabs = new Map([["status", statusTab], ["plan", planTab], ["revisions", revisionsTab], ["events", eventsTab]]);

export function applicationPage(route, feeds, list) {
  const current = list.value?.find((context) => refOf(context) === route.ref)?.id;
  const watch = (request) => feeds.get(sources.statuses, { context: route.ref, ...request }).follow(current);
  const status = watch({ depth: "LEVEL_CLUSTER" });
  if (!status.value) {
    return { title: route.ref, content: [h("div", { class: "title" }, h("h1", null, route.ref)), loaded(status)] };
  }
  const { context } = status.value;
  const judged = verdict(context);
  const state = word(context.status.state);
  const replaced = context.id === route.ref && ["Updating", "Updated"].includes(state);
  // A replaced context changes no more, so its lineage's later changes show only in the list.
  const later = replaced && list.version;
  const tab = tabs.get(route.tab)?.({ route, feeds, watch, status, replaced, later }) ?? { content: note("There is no such tab.") };
  return {
    ...tab,
    title: refOf(context),
    state: judged.label,
    content: [
      h("div", { class: "title" },
        h("h1", null, refOf(context)),
        chip(judged),
        h("span", { class: "facts" },
          context.revision && h("span", null, `Revision ${context.revision}`),
          context.observed?.counts?.behind && h("span", null, `${count(context.observed.counts.behind, "resource")} at an earlier revision`),
          state !== judged.label && h("span", null, state),
          meter(tally(context)))),
      replaced && h("p", { class: "notice" }, "A later revision has replaced this one. ",
        link(context.name ? { ref: context.name } : { ref: route.ref, tab: "revisions" }, "See the current one")),
      context.observed?.hold && h("p", { class: "notice" }, h("b", null, "Held: "), context.observed.hold),
      h("nav", { class: "tabs", "aria-label": "Views" }, [...tabs.keys()].map((name) =>
        h("a", { href: href({ ref: route.ref, tab: name }), "aria-current": name === route.tab && "page" }, sentence(name)))),
      tab.content,
    ],
  };
}

function statusTab(view) {
  const { route, watch } = view;
  const { context, entries } = view.status.value;
  const cells = entries.filter((entry) => entry.cluster);
  const apps = entries.filter((entry) => !entry.cluster);
  const { app, cluster } = route;
  return {
    content: h("div", { class: "split" },
      h("div", { class: "stack" }, rollbackNote(view), problems(context, cells, route), grid(apps, cells, route)),
      app && cluster && panel(watch({ app, cluster, objects: true }), route)),
  };
}
