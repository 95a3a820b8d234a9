// Keys, and where the focus goes when the address changes.

import { placeOf } from "./route.js";

export function shortcut(root, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select, dialog")) return;
  const search = root.querySelector("input[type=search]");
  if (event.key === "/" && search) {
    event.preventDefault();
    search.focus();
  } else if (event.key === "Escape") {
    root.querySelector(".panel .close")?.click();
  }
}

/** Moves between the links in a table's body, over any cells that have none. */
export function arrows(event) {
  const cell = event.target.closest("td");
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  const row = [...cell.parentElement.cells];
  const column = [...event.currentTarget.rows].map((r) => r.cells[cell.cellIndex]);
  const beyond = (line) => line.slice(line.indexOf(cell) + 1);
  const path = {
    ArrowRight: beyond(row), ArrowLeft: beyond(row.toReversed()), Home: row, End: row.toReversed(),
    ArrowDown: beyond(column), ArrowUp: beyond(column.toReversed()), PageUp: column, PageDown: column.toReversed(),
  }[event.key];
  if (!path) return;
  event.preventDefault();
  const next = path.map((c) => c.querySelector("a")).find(Boolean);
  next?.focus({ preventScroll: true });
  // To focus(), a cell that is partly in view is seen, even if it is under the clusters' names.
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** The link that was last followed from each address. going is where the last one led, which tells a click from Back. */
const followed = new Map();
let going;
/** The link to give the focus back to, once its page has it again. */
let returning;

export function noteClick(event) {
  going = event.target.closest("a[href]")?.getAttribute("href");
  returning = undefined;
  if (going) followed.set(location.hash || "#/", going);
}

/** Takes the focus to what a change of route has brought up. It returns the route that is now on show. */
export function moveFocus(root, before, now) {
  const focus = (selector, options) => root.querySelector(selector)?.focus(options);
  const place = (route) => route?.tab === "status" && placeOf(route);
  const hash = location.hash || "#/";
  if (before && hash !== before.hash) returning = hash !== going && followed.get(hash);
  const back = returning && root.querySelector(`main a[href="${CSS.escape(returning)}"]`);
  if (back) {
    returning = going = undefined;
    back.focus({ preventScroll: true });
    back.scrollIntoView({ block: "center", inline: "nearest" });
  } else if (now.stranger && !before?.stranger) {
    focus("#token");
  } else if (before && before.ref !== now.ref) {
    focus("main", { preventScroll: true });
    scrollTo(0, 0);
  } else if (before && place(now) && place(now) !== place(before)) {
    focus(".panel");
  } else if (place(before) && !place(now) && now.tab === "status") {
    focus("main", { preventScroll: true }); // The cell may be on another page of the grid.
    focus(`[data-place="${CSS.escape(place(before))}"]`);
  } else if (now.pod && now.pod !== before?.pod) {
    focus(".log");
  }
  return { ...now, hash };
}
