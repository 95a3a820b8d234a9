// The first page: every application, worst first.

import { h } from "./dom.js";
import { card, chip, filtered, link, loaded, meter, note, paged, table, why } from "./parts.js";
import { refOf } from "./route.js";
import { rank, tally, troubled, verdict } from "./verdict.js";
import { byName, count, number } from "./words.js";

export function listPage(route, list) {
  const items = (list.value ?? []).map((context) => ({ context, name: refOf(context), ...verdict(context) }));
  items.sort((a, b) => rank(a.tone) - rank(b.tone) || byName(a.name, b.name));
  const wrong = items.filter(({ tone }) => troubled(tone)).length;
  const needs = `${number(wrong)} of ${number(items.length)} ${wrong === 1 ? "needs" : "need"} attention`;
  return {
    title: "Applications",
    state: wrong > 0 && needs,
    content: [
      h("div", { class: "title" }, h("h1", null, "Applications"), wrong > 0 && h("span", { class: "facts" }, needs)),
      loaded(list, () => (items.length > 0 ? applications(items, route) : empty())),
    ],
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
      h("td", { class: "wide" }, why(item), item.reason !== "Held" && why({ message: item.context.observed?.hold })));
  return card("list", count(items.length, "application"), tools,
    rows.length > 0 ? table(["Name", "Status", "Resources", "Revision", "Reason"], rows.map(row)) : note("None matches."), pager);
}

function empty() {
  return card("list", "Nothing here yet", null,
    note("An application appears as soon as it is applied, if your role lets you see it: ", h("code", null, "mcsync apply -f app.yaml")));
}
