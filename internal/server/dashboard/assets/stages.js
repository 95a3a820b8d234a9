// A rollout: its step or its stages, each with what it must pass, what it waits for and until when.

import { action } from "./actions.js";
import { h } from "./dom.js";
import { card, chip, note, table, time } from "./parts.js";
import { number, sentence, word } from "./words.js";

const stageTones = new Map([
  ["Awaiting approval", "attention"], ["Waiting", "waiting"], ["In progress", "progressing"], ["Soaking", "progressing"],
  ["Checking", "progressing"], ["Passed", "ready"], ["Failed", "failed"],
]);

/** What to call whatever was under way when a rollout stopped. */
export const halted = ({ status }) => ({ tone: "idle", label: status.reason === "Cancelled" ? "Cancelled" : "Stopped" });

export function rollouts({ rollouts: all, stages = [] }, context) {
  return all.map((rollout) => {
    const { app } = rollout;
    const own = stages.filter((stage) => stage.app === app);
    const tools = h("div", { class: "tools" }, chip(standing(rollout, context)),
      !rollout.stopMessage && (rollout.paused ? action("Resume", "resume", context, { app }) : action("Pause", "pause", context, { app })));
    return card("stages", app ? `The rollout of ${app}` : "The rollout", tools,
      note(`Step ${rollout.step} of ${rollout.stepCount}: ${clusters(rollout).toLowerCase()}.`, rollout.stopMessage && ` It has stopped: ${rollout.stopMessage}`),
      own.length > 0 && table(["Stage", "State", "Clusters", "Until", "Waits for"], own.map((stage) => row(stage, rollout, context))));
  });
}

function standing({ stopMessage, paused, passed }, context) {
  if (stopMessage) return { ...halted(context), tone: "failed" };
  if (paused) return { tone: "attention", label: "Paused" };
  return passed ? { tone: "ready", label: "Passed" } : { tone: "progressing", label: "In progress" };
}

function row(stage, rollout, context) {
  const { name, title, terms, message, untilTime, approvedBy, approveTime } = stage;
  const label = word(stage.state);
  const cutOff = rollout.stopMessage && !["Passed", "Failed", "Pending"].includes(label);
  const approvable = label === "Awaiting approval" && !cutOff;
  return h("tr", { key: title },
    h("th", { scope: "row" }, title, terms && h("small", null, sentence(terms))),
    h("td", null, chip(cutOff ? halted(context) : { tone: stageTones.get(label) ?? "idle", label })),
    h("td", null, clusters(stage)),
    h("td", null, time(untilTime)),
    h("td", { class: "wide" },
      approvable ? action("Approve", "approve", context, { stage: name }) : message && h("p", { class: "why" }, message.replace(`; ${terms}`, "")),
      approveTime && h("p", { class: "why" }, approvedBy ? `Approved by ${approvedBy}, ` : "Approved ", time(approveTime))));
}

/** The counts are those of the last gate. What has happened to a cluster since then is under Status. */
function clusters({ total = 0, ready = 0, ...stage }) {
  const others = ["failed", "deferred", "closed", "held"].filter((name) => stage[name]).map((name) => `${number(stage[name])} ${name}`);
  return [total > 0 && `${number(ready)} of ${number(total)} became ready`, ...others].filter(Boolean).join(", ") || "No change";
}
