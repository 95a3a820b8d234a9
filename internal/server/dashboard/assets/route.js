// All that a view shows is in the address, after the #, so any view can be shared:
// #/shop/status?app=web&cluster=c2

export function currentRoute() {
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  const [ref, tab] = path.split("/");
  return { ...Object.fromEntries(new URLSearchParams(query)), ref: decode(ref), tab: tab || "status" };
}

function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // The server will say that there is no such thing.
  }
}

/** Leaves out the parts that are empty. */
export function href({ ref, tab, ...parts }) {
  const query = String(new URLSearchParams(Object.entries(parts).filter(([, value]) => value)));
  return `#/${ref ? `${encodeURIComponent(ref)}/${tab ?? "status"}` : ""}${query && "?"}${query}`;
}

/** Goes to a route without adding to the browser's history. */
export function replaceRoute(route) {
  location.replace(href(route));
}

/** The route with the panel of an app on a cluster open or, with neither, closed. */
export const withPanel = (route, { app, cluster } = {}) => ({ ...route, app, cluster, resource: "", part: "" });

export const placeOf = ({ app, cluster }) => app && cluster && `${app}/${cluster}`;

/** An orchestrator's contexts have no name. */
export const refOf = (context) => context.name || context.id;
