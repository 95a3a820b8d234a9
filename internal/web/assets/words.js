/** Turns "PLAN_STATE_IN_PROGRESS" into "In progress". */
export function word(name = "") {
  const rest = name.replace(/^(PLAN_STATE|STATE|HEALTH|DRIFT)_/, "").replaceAll("_", " ");
  return rest.slice(0, 1) + rest.slice(1).toLowerCase();
}

const numbers = new Intl.NumberFormat("en");
export const number = numbers.format;
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** Puts c2 before c10. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
export const when = (time) => times.format(new Date(time));

export const sentence = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** Indents JSON without parsing it, which would round large integers. */
export function indent(json) {
  let depth = 0;
  const newline = (step) => "\n" + "  ".repeat((depth += step));
  return json.replace(/"(?:[^"\\]|\\.)*"|\{\}|\[\]|[{}[\],:]|\s+/g, (token) => {
    if (token === "{" || token === "[") return token + newline(1);
    if (token === "}" || token === "]") return newline(-1) + token;
    if (token === ",") return token + newline(0);
    return token === ":" ? ": " : token.trim();
  });
}
