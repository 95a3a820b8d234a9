// The calls that the page makes. A reader takes one call's messages, and returns a
// value only when it has a whole one, so half a report is never drawn.

import { verdict } from "./verdict.js";

const unary = (method) => ({ method, reader: () => ({ next: (message) => message }) });

/** Joins one field of every message of a stream. */
const joined = (method, field) => ({
  method,
  reader() {
    const all = [];
    return { next: (message) => void all.push(message[field] ?? []), end: () => all.flat() };
  },
});

export const revisions = unary("ContextService/History");
export const events = unary("ContextService/Events");
export const clusters = unary("ClusterService/ListClusters");
export const repositories = unary("SourceService/ListSources");
export const pods = unary("InspectService/GetPods");
export const versions = joined("InspectService/GetVersions", "versions");
export const outputs = joined("ContextService/GetOutputs", "outputs");
export const diff = joined("InspectService/DiffRevisions", "difference");
export const rollbackPreview = joined("ContextService/DiffRollback", "difference");

const maxLogLines = 2000;

/** A log has no end to wait for, so each part gives a value: the last lines so far. */
export const logs = {
  method: "InspectService/GetLogs",
  reader() {
    let [all, id] = [[], 0];
    return {
      next({ container, lines = [], problem }) {
        const added = [...lines.map((text) => ({ text })), ...(problem ? [{ text: problem, problem }] : [])];
        return (all = [...all, ...added.map((line) => ({ ...line, container, id: id++ }))].slice(-maxLogLines));
      },
      end: () => all,
    };
  },
};

export const list = {
  method: "ContextService/WatchList",
  reader() {
    const all = new Map();
    return {
      next({ contexts = [], removed = [], more }) {
        for (const id of removed) all.delete(id);
        for (const context of contexts) all.set(context.id, context);
        return more ? undefined : [...all.values()];
      },
    };
  },
};

/** Each entry gets its verdict as it arrives, so a drawing costs no more for those that have not changed. */
export const statuses = {
  method: "ContextService/WatchStatus",
  reader() {
    const all = new Map();
    return {
      next({ context, entries = [], snapshot }) {
        if (snapshot) all.clear();
        // No name holds a slash.
        for (const entry of entries) all.set([entry.app, entry.cluster, entry.resource].join("/"), Object.assign(entry, verdict(entry)));
        return context && { context, entries: [...all.values()] };
      },
    };
  },
};

export const plans = {
  method: "PlanService/WatchPlans",
  reader() {
    let parts = [];
    return {
      next({ report }) {
        parts = parts.concat(report.executions ?? []);
        return report.context && { rollouts: [], ...report, executions: parts.splice(0) };
      },
    };
  },
};

export const graph = {
  method: "PlanService/GetPlanGraph",
  reader() {
    const all = { nodes: [], edges: [] };
    return {
      next({ nodes = [], edges = [] }) {
        all.nodes.push(...nodes);
        all.edges.push(...edges);
      },
      end: () => all,
    };
  },
};
