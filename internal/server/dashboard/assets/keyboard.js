// Keys, and where the focus goes when the address changes.

import { placeOf } from "./route.js";

export function shortcut(root, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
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
  path.map((c) => c.querySelector("a")).find(Boolean)?.focus();
}

/** Takes the focus to what a change of route has brought up. It returns the route that is now on show. */
export function moveFocus(root, before, now) {
  const focus = (selector, options) => root.querySelector(selector)?.focus(options);
  const place = (route) => route?.tab === "status" && placeOf(route);
  if (now.stranger && !before?.stranger) {
    focus("#token");
  } else if (before && before.ref !== now.ref) {
    focus("main", { preventScroll: true });
    scrollTo(0, 0);
  } else if (before && place(now) && place(now) !== place(before)) {
    focus(".panel");
  } else if (place(before) && !place(now) && now.tab === "status") {
    focus("main", { preventScroll: true }); // The cell may be on another page of the grid.
    focus(`[data-place="${CSS.escape(place(before))}"]`);
  }
  return now;
}
