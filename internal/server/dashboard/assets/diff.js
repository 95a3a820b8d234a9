// Differences, between two revisions or between a rollback and the clusters.

import { h } from "./dom.js";
import { chip, note } from "./parts.js";
import { some, word } from "./words.js";

const [maxDifferences, maxLines] = [100, 400];
const changeTones = new Map([["Create", "ready"], ["Update", "progressing"], ["Prune", "warning"], ["Delete", "warning"], ["Recreate", "warning"], ["Warning", "warning"], ["Error", "failed"]]);
const lineClasses = { "+": "added", "-": "removed", "@": "hunk" };

export function differences(all) {
  if (all.length === 0) return note("No object differs.");
  // What destroys or fails must not be among those that are left out.
  const grave = ({ change }) => ["warning", "failed"].includes(changeTones.get(word(change)));
  return h("ul", { class: "differences" },
    all.toSorted((a, b) => grave(b) - grave(a)).slice(0, maxDifferences).map(difference),
    all.length > maxDifferences && h("li", null, `And ${all.length - maxDifferences} more. The command line shows them all.`));
}

function difference({ change, app, object, clusters = [], message, patch = "", restarts, offline }) {
  const lines = patch.split("\n").slice(0, -1);
  const remarks = [message, restarts && "its pods will restart", offline && "offline, so only manifests are compared"];
  return h("li", null,
    h("p", null, chip({ tone: changeTones.get(word(change)) ?? "idle", label: word(change) }), " ", h("b", null, object), " ",
      h("small", null, [app, some(clusters)].filter(Boolean).join(" on "))),
    remarks.some(Boolean) && h("p", { class: "why" }, remarks.filter(Boolean).join("; ")),
    lines.length > 0 && h("pre", { tabindex: 0 },
      lines.slice(0, maxLines).map((line) => h("span", { class: lineClasses[line[0]] }, `${line}\n`)),
      lines.length > maxLines && `… and ${lines.length - maxLines} more lines`));
}
