// Status and health are two axes. A verdict is the one thing to say of both.

import { count, word } from "./words.js";

/** Worst first. Each has a colour and a shape in tones.css. */
export const tones = ["failed", "degraded", "retrying", "unknown", "drifted", "attention", "progressing", "waiting", "ready", "idle"];

export const rank = (tone) => tones.indexOf(tone);
export const troubled = (tone) => rank(tone) < rank("progressing");

/** How many of a context's or an entry's resources have drifted, whatever else is wrong with them. */
export const drifted = ({ observed }) => observed?.counts?.drifted;

export function driftVerdict(drift) {
  const missing = drift === "DRIFT_MISSING";
  return { tone: missing ? "degraded" : "drifted", label: "Drifted", reason: word(drift), message: missing ? "someone has deleted it" : "the object is not as it was applied" };
}

/** These follow from another problem, which is the one to read first. */
const consequences = new Set(["DependencyFailed", "RolloutStopped"]);

/** Sorts verdicts, worst first. */
export const severity = ({ tone, reason }) => (consequences.has(reason) ? Math.max(rank(tone), rank("degraded") + 0.5) : rank(tone));

const underWay = new Set(["Pending", "Instantiating", "Terminating", "Updating"]);

/** Says which revision a health is about, if that is not the current one: "Ready at revision 1". */
export function atRevision(health, { behind, revision, partial }) {
  if (!behind) return health;
  if (!revision) return health === "Progressing" ? "No revision yet" : health;
  return `${health}${partial ? ", partly" : ""} at revision ${revision}`;
}

/** A run that has ended for one of these has not failed on the cluster itself. */
const leftAlone = new Set([...consequences, "Cancelled", "DeadlineExceeded"]);

/**
 * Judges a context or an entry, and gives {tone, label, reason, message}. What is behind is judged by the revision that it has.
 * If the current one has failed or is being retried there, that comes first, and `has` tells the rest.
 */
export function verdict(entry) {
  const { status = {}, observed = {} } = entry;
  if (!observed.behind) return judge(entry);
  const has = atRevision(word(observed.health), observed);
  const untried = leftAlone.has(status.reason) || ["Pending", "Instantiating"].includes(word(status.state));
  const own = judge({ ...entry, observed: {} });
  if (!untried || own.tone === "retrying") return { ...own, has: observed.revision && has };
  const earlier = judge({ ...entry, status: {} });
  if (troubled(earlier.tone) && earlier.reason !== "NotApplied") return { ...earlier, label: atRevision(earlier.label, observed) };
  return observed.partial ? { ...own, has } : { ...own, tone: "waiting", label: has };
}

function judge({ id, app, cluster, status = {}, observed = {} }) {
  const [state, health] = [word(status.state), word(observed.health)];
  // A message begins with its place, which every view says already.
  const place = `${app} on ${cluster}: `;
  const say = (tone, label, { reason, message }) => ({ tone, label, reason, message: message?.startsWith(place) ? message.slice(place.length) : message });
  if (state === "Failed") return say("failed", status.reason === "Cancelled" ? status.reason : state, status);
  // A resource that a run left out is Degraded, but only its status says why.
  if (health === "Degraded") return say("degraded", health, state === "Pending" && status.reason ? status : observed);
  if (state === "Retrying" || status.counts?.retrying) return say("retrying", "Retrying", status);
  if (health === "Unknown") return say("unknown", health, observed);
  if (status.reason === "LeftDegraded") return say("degraded", "Degraded", status);
  // Nobody knows whether the objects are still there.
  if (status.reason === "Abandoned") return say("unknown", state, status);
  if (observed.drift) return driftVerdict(observed.drift);
  if (observed.counts?.drifted) return say("drifted", "Drifted", { message: `${count(observed.counts.drifted, "resource")} no longer as applied` });
  if (underWay.has(state)) return say("progressing", state, status);
  if (health === "Progressing") return say("progressing", health, observed);
  // A context's health may still speak of the run before.
  if (health === "Ready" && (!id || observed.run === status.run)) return say("ready", health, status);
  return say("idle", state, status);
}

const planTones = new Map([["Fatal error", "failed"], ["Error", "retrying"], ["In progress", "progressing"], ["Complete", "ready"]]);

export function planVerdict(state) {
  return { tone: planTones.get(word(state)) ?? "idle", label: word(state) };
}

/** How many resources are ready, or failing that, applied. */
export function tally({ status, observed }) {
  const sum = (counts, names) => names.reduce((total, name) => total + (counts[name] ?? 0), 0);
  if (observed?.counts) {
    return { done: observed.counts.ready ?? 0, total: sum(observed.counts, ["ready", "progressing", "degraded", "unknown"]), what: "ready" };
  }
  const counts = status?.counts ?? {};
  const what = status?.operation === "OPERATION_UNINSTALL" ? "deleted" : "applied";
  return { done: counts[what] ?? 0, total: sum(counts, ["pending", "retrying", "applied", "failed", "deleted"]), what };
}
