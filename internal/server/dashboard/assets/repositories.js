// The sources that applications follow, and how far each has got.

import { h } from "./dom.js";
import { card, chip, link, loaded, note, paged, refresh, table, time, why } from "./parts.js";
import * as sources from "./sources.js";
import { rank, troubled } from "./verdict.js";
import { byName, count, short, some } from "./words.js";

const stateTones = new Map([["Failed", "failed"], ["Held", "attention"], ["AwaitingConfirmation", "attention"], ["Pending", "progressing"], ["Applied", "ready"]]);
const toneOf = ({ state }) => stateTones.get(state) ?? "idle";

export function sourcesPage(route, feeds, list) {
  const feed = feeds.get(sources.repositories).after(list.version);
  const draw = ({ sources: all = [] }) => {
    const { rows, pager } = paged(all.toSorted((a, b) => rank(toneOf(a)) - rank(toneOf(b)) || byName(a.name, b.name)), route);
    return all.length > 0 ? [sourceTable(rows), pager] : note("No application follows a repository. ", h("code", null, "mcsync source add"), " makes one do so.");
  };
  return { title: "Sources", content: card("sources", "Sources", refresh(feed), loaded(feed, draw)) };
}

/** Sources that have stopped leave their applications as they are, so no status tells of them. */
export function sourceNotices(feeds, list, only) {
  const all = feeds.get(sources.repositories).after(list.version).value?.sources ?? [];
  const stopped = all.filter((source) => troubled(toneOf(source)) && (!only || source.name === only));
  return stopped.length > 0 && h("p", { class: "notice" },
    link({ ref: "-", tab: "sources" }, count(stopped.length, "source")), " cannot go on: ", some(stopped.map(({ name, state }) => `${name} (${state})`)));
}

/** The source of one application, if it has one. The page's notices have the feed read again. */
export function sourceCard(feeds, context) {
  const feed = feeds.get(sources.repositories);
  const own = feed.value?.sources?.filter(({ name }) => name === context.name) ?? [];
  return own.length > 0 && card("sources", "Its source", refresh(feed), sourceTable(own));
}

function sourceTable(all) {
  const row = (source) => {
    const { name, url, ref, path, state, since, seen, applied, revision } = source;
    return h("tr", { key: name, "data-row": name },
      h("th", { scope: "row" }, source.application ? link({ ref: name }, name) : name),
      h("td", null, chip({ tone: toneOf(source), label: state })),
      h("td", null, applied ? [short(applied), h("small", null, link({ ref: name, tab: "revisions", revision }, `revision ${revision}`))] : "Nothing yet"),
      h("td", null, short(seen)),
      h("td", { class: "wide" }, h("code", null, [url, ref, path].filter(Boolean).join(" ")), why(source), source.reason && since && [" (since ", time(since), ")"]));
  };
  return table(["Application", "State", "Applied", "Newest", "Repository and reason"], all.map(row));
}
