// What a user can do to an application. Each action first says what will happen, and to which revision.
// It is sent with that revision's id, so the server refuses it if another revision has come meanwhile.

import { differences } from "./diff.js";
import { h, redraw } from "./dom.js";
import { chip, loaded, note, why } from "./parts.js";
import * as sources from "./sources.js";
import { troubled, verdict } from "./verdict.js";
import { count, credit } from "./words.js";

/** The action whose dialog is open. It is no part of the address, so no link can bring one up. */
let asked;

/** A button that opens an action's dialog. The choice is what the action is for, such as a cluster. */
export function action(label, name, context, choice = {}) {
  const open = () => {
    asked = { name, context, choice: { ...choice }, hash: location.hash };
    redraw();
  };
  return h("button", { key: name, "data-action": name, onclick: open }, `${label}…`);
}

const field = (label, name, attributes, ...options) =>
  h("label", { key: name }, label, h(options.length > 0 ? "select" : "input", { name, ...attributes }, options));
const options = (pairs) => pairs.map(([value, text]) => h("option", { key: value, value }, text));
const say = (...text) => h("p", null, text);

/** Each gives a title, what to show, and the call. Without a call there is nothing to confirm yet. */
const actions = {
  rollback({ context, choice, feeds }) {
    const history = feeds.get(sources.revisions, { context: context.id });
    const earlier = history.value?.revisions.filter(({ revision }) => Number(revision) < context.revision) ?? [];
    const to = earlier.findLast(({ revision, good }) => (choice.to ? revision === choice.to : good));
    const title = `Roll ${context.name} back from revision ${context.revision}`;
    if (!to) return { title, content: loaded(history, () => say("No earlier revision has passed its gates. Choose one under Revisions.")) };
    const request = { context: context.id, to: to.revision };
    const preview = feeds.get(sources.rollbackPreview, request);
    const follows = feeds.get(sources.repositories).value?.sources?.some(({ name }) => name === context.name);
    return {
      title: `${title} to revision ${to.revision}`,
      content: [
        say(`This makes a new revision with the content of revision ${to.revision}`, credit(to), "."),
        to.status.reason === "LeftDegraded" && say(h("b", null, `Revision ${to.revision} was Degraded when it was replaced.`)),
        follows && say(h("b", null, "It follows a repository, which is then held until a commit gives it other content.")),
        loaded(preview, differences, "Asking the clusters what would change…"),
        field("Why, for the history", "message", { maxlength: 200 }),
      ],
      call: preview.value && (({ message }) => ["ContextService/Rollback", { ...request, message, author: "the dashboard" }]),
    };
  },

  approve({ context, choice, feeds }) {
    const plans = feeds.get(sources.plans, { context: context.name });
    const stages = plans.value?.stages ?? [];
    choice.stage ??= stages.find(({ state }) => state === "STAGE_STATE_AWAITING_APPROVAL")?.name;
    const groups = stages.filter(({ name }) => name === choice.stage);
    const history = feeds.get(sources.revisions, { context: context.id });
    const revision = history.value?.revisions.find(({ id }) => id === context.id);
    if (!revision || groups.length === 0) return { title: `Approve ${context.name}`, content: loaded(plans, () => say("No stage waits for an approval.")) };
    const clusters = groups.reduce((sum, { total = 0 }) => sum + total, 0);
    const now = verdict(context);
    const changes = feeds.get(sources.diff, { context: context.id });
    return {
      title: `Approve revision ${context.revision} of ${context.name} for stage ${choice.stage}`,
      content: [
        troubled(now.tone) && say(chip(now), " ", why(now)),
        say(`Revision ${context.revision}`, credit(revision), `, may then go to the ${count(clusters, "cluster")} of that stage. It has changed this:`),
        loaded(changes, differences),
      ],
      call: changes.value && (() => ["PlanService/ApproveStage", { context: context.id, stage: choice.stage, revision: context.revision }]),
    };
  },

  pause: ({ context, choice: { app } }) => ({
    title: `Pause the rollout of ${app ?? context.name} at revision ${context.revision}`,
    content: say("No more clusters get their turn, and those that have begun go on. The pause holds later revisions too, until someone resumes or rolls back."),
    call: () => ["PlanService/PauseRollout", { context: context.id, app }],
  }),

  resume: ({ context, choice: { app } }) => ({
    title: `Resume the rollout of ${app ?? context.name} at revision ${context.revision}`,
    content: say(`Revision ${context.revision} goes on to the clusters that wait for it, through its steps and stages.`),
    call: () => ["PlanService/ResumeRollout", { context: context.id, app }],
  }),

  retry: ({ context }) => ({
    title: `Retry revision ${context.revision} of ${context.name}`,
    content: say(context.status.operation === "OPERATION_UNINSTALL"
      ? h("b", null, "The last request was an uninstall. It runs again, and deletes what is left on the clusters.")
      : `Revision ${context.revision} is applied again. What has failed or drifted is sent again, failed hooks run again, and what is in place is left alone.`),
    call: () => ["ContextService/Retry", { context: context.id }],
  }),

  hold: ({ context, choice: { app, cluster } }) => ({
    title: `Hold ${app ?? context.name} on ${cluster ?? "all its clusters"}`,
    content: [
      say(`It keeps what it has now. Neither revision ${context.revision}, a later one nor a rollback changes it while the hold lasts.`),
      field("For", "duration", {}, options([["open", "Until someone lifts it"], ["3600s", "1 hour"], ["14400s", "4 hours"], ["86400s", "1 day"]])),
      field("Why", "reason", { maxlength: 200 }),
    ],
    call: ({ duration, reason }) => ["PlanService/HoldClusters", { context: context.id, app, clusters: cluster && [cluster], duration: duration === "open" ? undefined : duration, reason }],
  }),

  unhold: ({ context, choice: { cluster } }) => ({
    title: `Lift the holds of ${context.name} on ${cluster ?? "all its clusters"}`,
    content: say(`Whatever was held there goes on to revision ${context.revision} unasked. A cordon stays.`),
    call: () => ["PlanService/UnholdClusters", { context: context.id, clusters: cluster && [cluster] }],
  }),
};

/** The open action's dialog, if there is one. */
export function dialog(feeds, socket) {
  if (asked?.hash !== location.hash) asked = undefined;
  if (!asked) return;
  const mine = asked;
  const { title, content, call } = actions[mine.name]({ ...mine, feeds });
  const close = () => {
    if (asked !== mine) return;
    document.querySelector("dialog")?.close(); // Closing it gives the focus back to its button.
    asked = undefined;
    redraw();
  };
  const submit = (event) => {
    event.preventDefault();
    if (!call || mine.sent) return;
    Object.assign(mine, { sent: true, error: undefined });
    // It is sent once. Unlike a feed, it must not be made again by itself.
    socket.call(...call(Object.fromEntries(new FormData(event.target))), () => {}, (error) => {
      Object.assign(mine, { sent: false, error });
      if (!error) close();
      redraw();
    });
    redraw();
  };
  return h("dialog", { class: "card", "aria-label": title, oncancel: close },
    h("form", { onsubmit: submit },
      h("h2", null, title),
      content,
      mine.error && h("p", { class: "refusal", role: "alert" }, failure(mine.error)),
      mine.sent && note("Sending…"),
      h("footer", null,
        h("button", { type: "button", autofocus: "", onclick: close }, "Cancel"),
        h("button", { class: "primary", disabled: (!call || mine.sent) && "" }, "Confirm"))));
}

function failure({ code, message }) {
  if (message.includes("is an earlier revision")) return "Refused: another revision has been made meanwhile. Close this, and look again.";
  const unsure = ["Unavailable", "DeadlineExceeded", "Canceled"].includes(code);
  return unsure ? `It may or may not have happened: ${message}. Look under Events before you try again.` : `Refused: ${message}.`;
}
