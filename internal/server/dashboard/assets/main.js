// Draws the page whenever the address or a feed has changed.

import { dialog } from "./actions.js";
import { applicationPage } from "./application.js";
import { clustersPage } from "./clusters.js";
import { h, patch } from "./dom.js";
import { Feeds } from "./feeds.js";
import { drawEdges } from "./graph.js";
import { moveFocus, noteClick, shortcut } from "./keyboard.js";
import { listPage } from "./list.js";
import { tabs } from "./parts.js";
import { sourceNotices, sourcesPage } from "./repositories.js";
import { currentRoute } from "./route.js";
import { shell, signInPage } from "./shell.js";
import { Socket } from "./socket.js";
import * as sources from "./sources.js";
import { versionsPage } from "./versions.js";

const root = document.getElementById("page");
const socket = new Socket();
const feeds = new Feeds(socket, redraw);
let due = 0;
let shown;

// No cookie, so the browser never sends the token unasked, and it goes when the tab does.
socket.token = sessionStorage.getItem("token") ?? "";

function useToken(token) {
  socket.token = token;
  sessionStorage.setItem("token", token);
  feeds.settle(); // None has been asked for since the last drawing, so all end.
  redraw();
}

// Not on an animation frame: a hidden tab gets none, and its title would go stale.
function redraw() {
  due ||= setTimeout(draw);
}

/** The pages that are about no one application. Their ref is "-", which is no application's name. */
const sections = new Map([["clusters", ["Clusters", clustersPage]], ["versions", ["Versions", versionsPage]], ["sources", ["Sources", sourcesPage]]]);

function sectionPage(route, list) {
  const page = route.ref ? (sections.get(route.tab)?.[1](route, feeds, list) ?? { title: "There is no such page" }) : listPage(route, list);
  const title = h("div", { class: "title" }, h("h1", null, page.title), page.state && h("span", { class: "facts" }, page.state));
  const links = [...sections].map(([tab, [label]]) => [{ ref: "-", tab }, label, Boolean(route.ref) && tab === route.tab]);
  return { ...page, content: [tabs([[{}, "Applications", !route.ref], ...links]), title, !route.ref && sourceNotices(feeds, list), page.content] };
}

function draw() {
  due = 0;
  const route = currentRoute();
  const list = feeds.get(sources.list);
  const stranger = list.refusal?.code === "Unauthenticated";
  let page;
  if (stranger) page = signInPage(list.refusal, socket.token, useToken);
  else page = route.ref && route.ref !== "-" ? applicationPage(route, feeds, list) : sectionPage(route, list);
  const asking = !stranger && dialog(feeds, socket);

  const outage = feeds.settle().find((feed) => feed.outage)?.outage;
  const signOut = socket.token && !stranger && (() => useToken(""));
  patch(root, shell({ route, outage, live: Boolean(list.value), signOut }, [page.content, asking]));
  root.querySelector("dialog:not([open])")?.showModal();
  document.title = [outage ? "Not live" : page.state, page.title, "mcsync"].filter(Boolean).join(" · ");
  if (page.edges) drawEdges(root, page.edges);
  shown = moveFocus(root, shown, { ...route, stranger });
}

addEventListener("hashchange", redraw);
addEventListener("redraw", redraw);
addEventListener("click", noteClick);
addEventListener("keydown", (event) => shortcut(root, event));
draw();
