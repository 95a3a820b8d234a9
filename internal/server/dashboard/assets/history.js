// Revisions and events. Neither can be watched, so each is read again after a change that may add to it.

import { h } from "./dom.js";
import { card, chip, link, loaded, note, paged, table, time, why } from "./parts.js";
import { href } from "./route.js";
import * as sources from "./sources.js";
import { verdict } from "./verdict.js";

function revisionsOf({ route, feeds, status, later }) {
  const { id, status: { state, run, reason } } = status.value.context;
  return feeds.get(sources.revisions, { context: route.ref }).after([id, state, run, reason, later].join());
}

/** A rollout that has undone itself leaves everything Ready, and would pass unseen. */
export function rollbackNote(view) {
  const [before, current] = revisionsOf(view).value?.revisions?.slice(-2) ?? [];
  return current?.rollbackTo && current.id === view.status.value.context.id && h("p", { class: "notice" },
    `This is a ${rollbackOf(current)} to revision ${current.rollbackTo}.`,
    before.status.state === "STATE_FAILED" && [` Revision ${before.revision} failed: `, why(before.status)]);
}

export function revisionsTab(view) {
  const { context } = view.status.value;
  const row = (revision, i) => {
    const shown = revision.id === context.id && revision.revision === context.revision;
    const judged = verdict(shown ? context : revision);
    return h("tr", { key: revision.revision },
      h("th", { scope: "row" }, link({ ref: i === 0 && context.name ? context.name : revision.id }, `Revision ${revision.revision}`)),
      h("td", null, chip(judged)),
      h("td", null, time(revision.createTime)),
      h("td", null, [i === 0 && "current", revision.rollbackTo && `${rollbackOf(revision)} to ${revision.rollbackTo}`].filter(Boolean).join(", ")),
      h("td", { class: "wide" }, why(judged)));
  };
  const draw = ({ revisions }) =>
    revisions ? table(["Revision", "Outcome", "Created", "Note", "Reason"], revisions.toReversed().map(row)) : note("Nothing has been asked for yet.");
  return { content: card("revisions", "Revisions, newest first", null, loaded(revisionsOf(view), draw)) };
}

export function eventsTab({ route, feeds, status, later }) {
  // A plan that is triggered by hand has events, and changes no status.
  const plans = status.value.context.name && feeds.get(sources.plans, { context: route.ref });
  const feed = feeds.get(sources.events, { context: route.ref }).after(`${status.version} ${plans?.version} ${later}`);
  const row = ({ time: at, reason, message, warning, revision, app, cluster, resource }) => {
    const place = [[app, cluster].filter(Boolean).join(" on "), resource].filter(Boolean).join(": ");
    return h("tr", { key: [at, reason, place].join() },
      h("td", null, time(at)),
      h("td", null, warning ? chip({ tone: "warning", label: reason }) : reason),
      h("td", { class: "revision" }, revision),
      h("td", { class: "wide" }, app && cluster ? link({ ref: route.ref, app, cluster, resource }, place) : place, place && message && ": ", why({ message })));
  };
  const draw = ({ events = [] }) => {
    const { rows, pager } = paged(events.filter(({ warning }) => warning || !route.show).reverse(), route);
    return [rows.length > 0 ? table(["Time", "Event", "Revision", "What happened"], rows.map(row)) : note("There are none."), pager];
  };
  const choice = (show, label) => h("a", { href: href({ ...route, show, page: "" }), "aria-current": route.show === show && "true" }, label);
  const choices = h("nav", { class: "choices", "aria-label": "Which events to show" }, choice(undefined, "All"), choice("warnings", "Warnings"));
  return { content: card("events", "Events, newest first", choices, loaded(feed, draw)) };
}

function rollbackOf(revision) {
  return revision.rollbackApp ? `rollback of ${revision.rollbackApp}` : "rollback";
}
