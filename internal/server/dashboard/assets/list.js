// The first page: every application, worst first.

import { h } from "./dom.js";
import { card, chip, filtered, link, loaded, meter, note, paged, remark, table, why } from "./parts.js";
import { refOf } from "./route.js";
import { drifted, rank, tally, troubled, verdict } from "./verdict.js";
import { byName, count, number } from "./words.js";

export function listPage(route, list) {
  const items = (list.value ?? []).map((context) => {
    const also = [drifted(context) && "drifted", context.remarks?.some(({ warning }) => warning) && "attention"].filter(Boolean);
    const judged = verdict(context);
    return { context, name: refOf(context), ...judged, also, worst: [judged.tone, ...also].sort((a, b) => rank(a) - rank(b))[0] };
  });
  items.sort((a, b) => rank(a.worst) - rank(b.worst) || byName(a.name, b.name));
  const wrong = items.filter(({ worst }) => troubled(worst)).length;
  const needs = `${number(wrong)} of ${number(items.length)} ${wrong === 1 ? "needs" : "need"} attention`;
  return {
    title: "Applications",
    state: wrong > 0 && needs,
    content: loaded(list, () => (items.length > 0 ? applications(items, route) : empty())),
  };
}

function applications(items, route) {
  const { kept, tools } = filtered(items, route, "applications");
  const { rows, pager } = paged(kept, route);
  const row = (item) =>
    h("tr", { key: item.name, "data-row": item.name },
      h("th", { scope: "row" }, link({ ref: item.name }, item.name)),
      h("td", null, chip(item)),
      h("td", null, meter(tally(item.context))),
      h("td", { class: "revision" }, item.context.revision),
      h("td", { class: "wide" }, why(item),
        item.tone !== "drifted" && drifted(item.context) && h("p", null, `${count(drifted(item.context), "resource")} drifted`),
        item.reason !== "Held" && h("p", null, why({ message: item.context.observed?.hold })),
        item.context.remarks?.map((each) => h("p", null, remark(each)))));
  return card("list", count(items.length, "application"), tools,
    rows.length > 0 ? table(["Name", "Status", "Resources", "Revision", "Reason"], rows.map(row)) : note("None matches."), pager);
}

function empty() {
  return card("list", "Nothing here yet", null,
    note("An application appears as soon as it is applied, if your role lets you see it: ", h("code", null, "mcsync apply -f app.yaml")));
}
