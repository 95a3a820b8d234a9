const words = new Map();

/** Turns "PLAN_STATE_IN_PROGRESS" into "In progress". A large fleet asks for the same few many thousand times. */
export function word(name = "") {
  if (!words.has(name)) words.set(name, sentence(name.replace(/^(PLAN_STATE|STAGE_STATE|STATE|HEALTH|DRIFT|CHANGE|HOLD_KIND)_/, "").replaceAll("_", " ").toLowerCase()));
  return words.get(name);
}

const numbers = new Intl.NumberFormat("en");
export const number = numbers.format;
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** Puts c2 before c10. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Making it is slow, and the first view needs none. */
let times;
export const when = (time) => (times ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" })).format(new Date(time));

export const some = (names) => (names.length > 5 ? `${names.slice(0, 4).join(", ")} and ${number(names.length - 4)} more` : names.join(", "));

/** The beginning of a commit or a digest. */
export const short = (commit = "") => commit.replace(/^sha256:/, "").slice(0, 7);

/** Ends a sentence about a revision, as in ", by ada: raise the limit". */
export const credit = ({ automatic, author, changeMessage: message }) => `${automatic ? ", by its rollout" : author ? `, by ${author}` : ""}${message ? `: ${message}` : ""}`;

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
