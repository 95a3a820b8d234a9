// Revisions and events. Neither can be watched, so each is read again after a change that may add to it.

import { action } from "./actions.js";
import { differences } from "./diff.js";
import { h } from "./dom.js";
import { card, chip, choices, facts, link, loaded, note, paged, table, time, why } from "./parts.js";
import { sourceCard } from "./repositories.js";
import { href, refOf } from "./route.js";
import * as sources from "./sources.js";
import { verdict } from "./verdict.js";
import { credit, short } from "./words.js";

export function revisionsOf({ route, feeds, status, later }) {
  const { id, status: { state, run, reason } } = status.value.context;
  return feeds.get(sources.revisions, { context: route.ref }).after([id, state, run, reason, later].join());
}

function eventsOf({ route, feeds, status, later }) {
  // A plan that is triggered by hand has events, and changes no status.
  const plans = status.value.context.name && feeds.get(sources.plans, { context: route.ref });
  return feeds.get(sources.events, { context: route.ref }).after(`${status.version} ${plans?.version} ${later}`);
}

/** The route of one revision. A name outlasts the revision whose id the address may have. */
export const revisionRoute = ({ route, status }, { revision }) => ({ ref: status.value.context.name || route.ref, tab: "revisions", revision });

/** The revision that the current one has taken back, if that had failed. */
export function takenBack(view) {
  const [before, current] = revisionsOf(view).value?.revisions?.slice(-2) ?? [];
  return current?.rollbackTo && current.id === view.status.value.context.id ? { before, current } : {};
}

/** A rollout that has undone itself leaves everything Ready, and would pass unseen. */
export function rollbackNote(view) {
  const { before, current } = takenBack(view);
  return current && h("p", { class: "notice" },
    `This is a ${rollbackOf(current)} to revision ${current.rollbackTo}. `,
    before.status.state === "STATE_FAILED" && [link(revisionRoute(view, before), `Revision ${before.revision}`), " failed: ", why(before.status)]);
}

const judged = (revision, context) => verdict(revision.id === context.id && revision.revision === context.revision ? context : revision);

export function revisionsTab(view) {
  const { context } = view.status.value;
  if (view.route.revision) return { content: revisionView(view, ({ revision }) => revision === view.route.revision) };
  const row = (revision, i) =>
    h("tr", { key: revision.revision },
      h("th", { scope: "row", class: "short" }, link(revisionRoute(view, revision), `Revision ${revision.revision}`)),
      h("td", null, chip(judged(revision, context))),
      h("td", null, time(revision.createTime)),
      h("td", null, [i === 0 && "current", revision.rollbackTo && `${rollbackOf(revision)} to ${revision.rollbackTo}`].filter(Boolean).join(", ")),
      h("td", { class: "wide" }, why(judged(revision, context)), h("p", null, credit(revision).replace(/^[,:] /, ""))));
  const draw = ({ revisions }) =>
    revisions ? table(["Revision", "Outcome", "Created", "Note", "Reason and author"], revisions.toReversed().map(row)) : note("Nothing has been asked for yet.");
  return {
    content: h("div", { class: "stack" },
      context.name && sourceCard(view.feeds, context),
      card("revisions", "Revisions, newest first", null, loaded(revisionsOf(view), draw))),
  };
}

/** One revision: who made it, how it ended, what went wrong where, and what it changed. */
export function revisionView(view, isIt) {
  return loaded(revisionsOf(view), ({ revisions = [] }) => {
    const [revision, head, { context }] = [revisions.findLast(isIt), revisions.at(-1), view.status.value];
    if (!revision) return note("That revision is not kept.");
    const outcome = judged(revision, context);
    const back = context.name && revision !== head && action("Roll back to this", "rollback", { ...head, name: context.name }, { to: revision.revision });
    const warnings = eventsOf(view).value?.events?.filter((event) => event.warning && event.revision === revision.revision) ?? [];
    return h("div", { class: "stack" },
      card("revision-facts", `Revision ${revision.revision} of ${refOf(context)}`, back, facts([
        ["Outcome", chip(outcome), " ", why(outcome)],
        ["Created", time(revision.createTime), revision.rollbackTo && `, as a ${rollbackOf(revision)} to revision ${revision.rollbackTo}`],
        ["Author", revision.automatic ? "Its rollout, by itself" : revision.author],
        ["Message", revision.changeMessage],
        ["Commit", revision.commit && `${short(revision.commit)} of ${revision.repository}`],
      ])),
      warnings.length > 0 && card("events", "What went wrong, newest first", null, eventTable(warnings, { ...view.route, ref: context.name || view.route.ref }, view.route)),
      changes(view, revision, revisions));
  });
}

function changes({ route, feeds }, { revision: to }, revisions) {
  const others = revisions.map(({ revision }) => revision).filter((revision) => revision !== to);
  const from = route.from ?? others.findLast((revision) => Number(revision) < to);
  const go = (event) => (location.hash = href({ ...route, from: event.target.value }));
  const option = (revision) => h("option", { key: revision, value: revision, selected: revision === (from ?? "") && "" }, revision ? `revision ${revision}` : "nothing");
  const tools = others.length > 0 && h("label", null, "Compare with ", h("select", { onchange: go }, [...(from ? [] : [""]), ...others].map(option)));
  return card("changes", from ? `What differs from revision ${from}` : "What it has", tools, loaded(feeds.get(sources.diff, { context: route.ref, from, to }), differences));
}

function eventTable(events, { ref }, route) {
  const row = ({ time: at, reason, message, warning, revision, app, cluster, resource }) => {
    const place = [[app, cluster].filter(Boolean).join(" on "), resource].filter(Boolean).join(": ");
    return h("tr", { key: [at, reason, place].join() },
      h("td", null, time(at)),
      h("td", null, warning ? chip({ tone: "warning", label: reason }) : reason),
      h("td", { class: "revision" }, revision),
      h("td", { class: "wide" }, app && cluster ? link({ ref, app, cluster, resource }, place) : place, place && message && ": ", why({ message })));
  };
  const { rows, pager } = paged(events.toReversed(), route);
  return [rows.length > 0 ? table(["Time", "Event", "Revision", "What happened"], rows.map(row)) : note("There are none."), pager];
}

export function eventsTab(view) {
  const { route } = view;
  const draw = ({ events = [] }) => eventTable(events.filter(({ warning }) => warning || !route.show), route, route);
  const tools = choices("Which events to show", route, "show", [[undefined, "All"], ["warnings", "Warnings"]]);
  return { content: card("events", "Events, newest first", tools, loaded(eventsOf(view), draw)) };
}

function rollbackOf(revision) {
  return revision.rollbackApp ? `rollback of ${revision.rollbackApp}` : "rollback";
}
