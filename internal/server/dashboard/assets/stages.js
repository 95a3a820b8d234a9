// A rollout's stages, each with what it waits for and until when.

import { h } from "./dom.js";
import { card, chip, table, time } from "./parts.js";
import { number, word } from "./words.js";

const stageTones = new Map([
  ["Awaiting approval", "waiting"], ["Waiting", "waiting"], ["In progress", "progressing"], ["Soaking", "progressing"],
  ["Checking", "progressing"], ["Passed", "ready"], ["Failed", "failed"],
]);

export function stages(all = []) {
  return [...Map.groupBy(all, ({ app }) => app ?? "")].map(([app, own]) =>
    card("stages", app ? `The stages of ${app}` : "Stages", null, table(["Stage", "State", "Clusters", "Until", "Waits for"], own.map(row))));
}

function row(stage) {
  const { title, message, untilTime, approvedBy, approveTime } = stage;
  const label = word(stage.state);
  return h("tr", { key: title },
    h("th", { scope: "row" }, title),
    h("td", null, chip({ tone: stageTones.get(label) ?? "idle", label })),
    h("td", null, clusters(stage)),
    h("td", null, time(untilTime)),
    h("td", { class: "wide" },
      message && h("span", { class: "why" }, message),
      approveTime && h("span", { class: "why" }, approvedBy ? `Approved by ${approvedBy}, ` : "Approved ", time(approveTime))));
}

function clusters({ total = 0, ready = 0, ...stage }) {
  const others = ["failed", "deferred", "closed", "held"].filter((name) => stage[name]).map((name) => `${number(stage[name])} ${name}`);
  return [total > 0 && `${number(ready)} of ${number(total)} ready`, ...others].filter(Boolean).join(", ") || "No change";
}
