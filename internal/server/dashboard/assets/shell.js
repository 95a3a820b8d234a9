// What is around every page, and the page for a stranger.

import { h } from "./dom.js";
import { link, note } from "./parts.js";
import { when } from "./words.js";

export function shell({ route, outage, live, signOut }, content) {
  return h("div", { "data-stale": Boolean(outage) },
    h("header", { class: "top" },
      h("nav", { "aria-label": "Where you are" },
        h("a", { class: "brand", href: "#/" }, h("img", { src: "assets/icon.svg", alt: "" }), "mcsync"),
        route.ref && route.ref !== "-" && [link({}, "Applications"), h("span", { class: "here" }, route.ref)]),
      (outage || live) && h("span", { class: "connection" }, outage ? "Not live" : "Live"),
      signOut && h("button", { onclick: signOut }, "Sign out")),
    h("div", { class: "outage", role: "alert" }, outage && banner(outage)),
    h("main", { tabindex: -1 }, content));
}

function banner({ message, since }) {
  return h("p", null, h("b", null, `Not live: ${message}.`), since > 0 && ` Nothing has been heard since ${when(since)}, and this may be older.`, " Trying again…");
}

export function signInPage(refusal, tried, useToken) {
  const submit = (event) => {
    event.preventDefault();
    useToken(event.target.elements.token.value.trim());
  };
  const form = h("form", { onsubmit: submit },
    h("label", { for: "token" }, "Token"),
    h("input", {
      id: "token", type: "password", required: "", autocomplete: "current-password",
      pattern: String.raw`\s*[!-~]{1,4096}\s*`, title: "One word of ASCII characters",
    }),
    h("button", { class: "primary" }, "Sign in"));
  const certificate = refusal.message.startsWith("the client certificate");
  return {
    title: "Sign in",
    content: h("section", { class: "card sign-in" },
      h("h1", null, "Sign in"),
      (tried || certificate) && h("p", { class: "refusal", role: "alert" }, `Refused: ${refusal.message}.`),
      // As with the command line, a token leaves the machine only over TLS.
      isSecureContext
        ? [form, note("Paste the contents of a file that ", h("code", null, "mcsync token"), " wrote. It is kept until you close this tab.")]
        : note("This server asks for a token, and the page sends one only over HTTPS or to localhost.")),
  };
}
