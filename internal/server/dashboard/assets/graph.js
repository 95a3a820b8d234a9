// A plan is steps in series and in parallel, so nested rows and columns lay it out.
// The arrows are drawn afterwards, between the boxes where the browser has put them.

import { h, patch } from "./dom.js";
import { chip, note } from "./parts.js";
import { planVerdict } from "./verdict.js";

const [order, dependency, failure] = ["EDGE_KIND_ORDER", "EDGE_KIND_DEPENDENCY", "EDGE_KIND_FAILURE"];

/** Returns the boxes as content, and the edges for drawEdges. cancelled is what to say of a failure, if only a cancellation has caused it. */
export function graph({ nodes, edges: given }, cancelled) {
  if (nodes.length === 0) return { content: note("There is nothing to draw.") };
  const byID = new Map(nodes.map((node) => [node.id, node]));
  const edges = given.map((edge) => betweenSiblings(edge, byID));
  const [inside, leaving, entering] = [Map.groupBy(nodes, (n) => n.parent), Map.groupBy(edges, (e) => e.from), Map.groupBy(edges, (e) => e.to)];
  const of = (index, node, kind) => (index.get(node.id) ?? []).filter((edge) => edge.kind === kind);

  // Where branches meet, a node has several before it. It goes below them all, and not under one.
  const hangs = (node) => of(entering, node, order).length === 1 || of(entering, node, failure).length > 0;
  const roots = (parent) => (inside.get(parent) ?? []).filter((node) => !hangs(node));
  const next = (node) => of(leaving, node, order).map((edge) => byID.get(edge.to)).filter(hangs);

  const series = (first) => {
    const chain = [first];
    while (next(chain.at(-1)).length === 1) chain.push(next(chain.at(-1))[0]);
    const branches = next(chain.at(-1));
    return h("div", { key: first.id, class: "series" }, chain.map(withHandlers), branches.length > 0 && h("div", { class: "parallel" }, branches.map(series)));
  };
  const withHandlers = (node) => {
    const handlers = of(leaving, node, failure).map((edge) => box(byID.get(edge.to)));
    return handlers.length > 0 ? h("div", { key: node.id, class: "handled" }, box(node), handlers) : box(node);
  };
  const box = (node) => {
    const judged = cancelled && node.state === "PLAN_STATE_FATAL_ERROR" ? cancelled : planVerdict(node.state);
    const kind = node.kind.replace("NODE_KIND_", "").toLowerCase();
    const waits = of(entering, node, dependency).map((edge) => h("small", null, `after ${byID.get(edge.from).label}`, edge.label && `: ${edge.label}`));
    return h("div", { key: node.id, class: `node ${kind}`, "data-node": node.id, "data-tone": judged.tone },
      node.label && h("div", { class: "caption" }, h("b", null, node.label), node.detail && h("small", null, node.detail), waits, judged.label && chip(judged)),
      inside.has(node.id) && h("div", { class: "series" }, roots(node.id).map(series)));
  };

  const apps = new Set();
  const visit = (app, path) => {
    if (apps.has(app) || path.includes(app)) return;
    for (const edge of of(entering, app, dependency)) visit(byID.get(edge.from), [...path, app]);
    apps.add(app);
  };
  for (const app of roots(undefined)) visit(app, []);
  const picture = h("div", { class: "graph" }, h("svg", { unmanaged: true, "aria-hidden": "true" }), h("div", { class: "parallel" }, [...apps].map(series)));
  return { edges, content: h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "The graph" }, picture) };
}

/** Moves an edge's ends out to the groups that hold them, so that no arrow crosses a frame. */
function betweenSiblings(edge, byID) {
  const outwards = (id) => (id ? [byID.get(id), ...outwards(byID.get(id).parent)] : []);
  for (const from of outwards(edge.from)) {
    const to = outwards(edge.to).find((node) => node.parent === from.parent);
    if (to) return { ...edge, from: from.id, to: to.id };
  }
}

export function drawEdges(root, edges) {
  const svg = root.querySelector(".graph svg");
  const origin = svg.getBoundingClientRect();
  const boxes = new Map([...root.querySelectorAll("[data-node]")].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [left, top] = [x - origin.x, y - origin.y];
    return [element.dataset.node, { left, top, right: left + width, bottom: top + height, middle: left + width / 2 }];
  }));
  const head = h("marker", { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 5, markerHeight: 5, orient: "auto" }, h("path", { d: "M0 0L8 4L0 8z" }));
  patch(svg, head, edges.map(({ from, to, kind }) => h("path", { "data-kind": kind, d: line(kind, boxes.get(from), boxes.get(to)) })));
}

function line(kind, a, b) {
  if (kind === failure) return `M${a.right} ${a.top + 18}H${b.left}`;
  if (kind === dependency) return `M${a.middle + 16} ${a.top}v-22H${b.middle - 16}V${b.top}`;
  return `M${a.middle} ${a.bottom}V${b.top - 14}H${b.middle}V${b.top}`;
}
