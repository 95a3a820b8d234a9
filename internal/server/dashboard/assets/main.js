// Draws the page whenever the address or a feed has changed.

import { applicationPage } from "./application.js";
import { patch } from "./dom.js";
import { Feeds } from "./feeds.js";
import { drawEdges } from "./graph.js";
import { moveFocus, shortcut } from "./keyboard.js";
import { listPage } from "./list.js";
import { currentRoute } from "./route.js";
import { shell, signInPage } from "./shell.js";
import { Socket } from "./socket.js";
import * as sources from "./sources.js";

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

function draw() {
  due = 0;
  const route = currentRoute();
  const list = feeds.get(sources.list);
  const stranger = list.refusal?.code === "Unauthenticated";
  let page;
  if (stranger) page = signInPage(list.refusal, socket.token, useToken);
  else page = route.ref ? applicationPage(route, feeds, list) : listPage(route, list);

  const outage = feeds.settle().find((feed) => feed.outage)?.outage;
  const signOut = socket.token && !stranger && (() => useToken(""));
  patch(root, shell({ route, outage, live: Boolean(list.value), signOut }, page.content));
  document.title = [outage ? "Not live" : page.state, page.title, "mcsync"].filter(Boolean).join(" · ");
  if (page.edges) drawEdges(root, page.edges);
  shown = moveFocus(root, shown, { ...route, stranger });
}

addEventListener("hashchange", redraw);
addEventListener("keydown", (event) => shortcut(root, event));
draw();
