// src/fold/wishes.ts
import { closingOf } from "./closing.mjs";
import { groupBy, inTurns } from "./groups.mjs";
import { findIncidents } from "./incidents.mjs";
import { CROWD, kindsOf } from "./kinds.mjs";
import { RARE } from "./survey.mjs";
import { hasWords, idsIn, nameIn } from "./wording.mjs";
var EXAMPLES_OF_A_CROWD = 3;
var FIRST_DETAIL = 25;
var MOST_DETAIL = 80;
var FIRST_HINTS = 8;
var TRACED_FAILURES = 10;
var MOST_MENTIONS = 6;
var MOST_TITLES = 1e3;
var SHORTEST_NAME = 8;
var GREEN_ERRORS = 4;
var QUIET = { needed: 2500, useful: 1500, spare: 0 };
function wish(within, ...parts) {
  return { lines: parts.flat(), within };
}
function allowanceFor(characters) {
  const share = (part, least, most) => Math.min(Math.max(characters * part, least), most);
  return { needed: share(0.4, 8e3, Infinity), useful: share(0.1, 3500, 16e3), spare: share(0.07, 2e3, 6e3) };
}
function firsts(kinds) {
  return kinds.map(([first]) => first);
}
function headlines(incidents) {
  return incidents.map(({ headline }) => headline);
}
function causes(incidents) {
  return incidents.flatMap(({ cause }) => cause ?? []);
}
function shared(incidents, part, most = Infinity) {
  return inTurns(incidents.map((incident) => incident[part].slice(0, most)));
}
function repeatsOf(kinds) {
  const textOf = ({ headline, account }) => [headline.heading, headline, ...account.slice(0, FIRST_DETAIL)].map((line) => line?.words).join("\n");
  const others = (kind) => firsts(groupBy(kind.slice(0, kind.length > CROWD ? EXAMPLES_OF_A_CROWD : CROWD), textOf)).slice(1);
  return inTurns(kinds.map(others));
}
function mentionsOf(failures, lines) {
  const ids = new Set(
    failures.slice(0, TRACED_FAILURES).flatMap(({ headline }) => idsIn(headline.words).slice(0, MOST_MENTIONS))
  );
  const mentions = [...ids].map((id) => lines.filter(({ words, tone }) => tone !== "pass" && words.includes(id)));
  return inTurns(mentions.filter(({ length }) => length <= MOST_MENTIONS));
}
function hintsOf(suspects) {
  const rank = (kind) => kind.length > RARE ? 2 : +(kind[0].headline.tone === "plain");
  return firsts(kindsOf(suspects).sort((a, b) => rank(a) - rank(b) || b[0].headline.index - a[0].headline.index));
}
function sampleOf(lines) {
  const worded = lines.filter(({ words, tone }) => hasWords(words) && tone !== "pass");
  const looks = groupBy(worded, (line) => line.listed && line.tone === "plain" ? line.silhouette : line.shape);
  return looks.sort((a, b) => a.length - b.length).map(([first]) => first);
}
function echoesAmong(incidents) {
  const titled = incidents.slice(0, MOST_TITLES).filter(({ headline }) => headline.tone === "title");
  const names = titled.filter(({ cause }) => cause).map(({ headline }) => nameIn(headline.words));
  const isTold = (name) => names.some(
    (told) => Math.min(told.length, name.length) >= SHORTEST_NAME && (told.includes(name) || name.includes(told))
  );
  return new Set(titled.filter(({ headline, account }) => account.length === 0 && isTold(nameIn(headline.words))));
}
function areStaged(kinds, lines) {
  const first = lines.findIndex(({ tone }) => tone === "pass");
  const last = lines.findLastIndex(({ tone }) => tone === "pass");
  return kinds.every((kind) => kind.some(({ headline }) => headline.index > first && headline.index < last));
}
function greenWishes(kinds, { verdict, remarks }) {
  const rarest = kinds.toSorted((a, b) => a.length - b.length).slice(0, GREEN_ERRORS);
  const isolated = kinds.length <= RARE ? firsts(rarest.filter(({ length }) => length === 1)) : [];
  return [
    wish(Infinity, verdict, headlines(firsts(rarest))),
    wish(QUIET.useful, remarks, causes(isolated), shared(isolated, "evidence"))
  ];
}
function failureWishes(kinds, others, { verdict, remarks }, within) {
  const echoes = echoesAmong(kinds.flatMap((kind) => kind.slice(0, CROWD)));
  const groups = [firsts(kinds), others];
  const [distinct, repeats] = groups.map((all) => all.filter((one) => !echoes.has(one)));
  const echoed = groups.flat().filter((one) => echoes.has(one));
  return [
    wish(Infinity, verdict.slice(0, 1), headlines(distinct), causes(distinct), verdict),
    wish(within, headlines(repeats), causes(repeats), shared([...distinct, ...repeats], "evidence")),
    wish(within, remarks, headlines(echoed))
  ];
}
function wishesFor(lines, characters) {
  const { failures, suspects } = findIncidents(lines);
  const kinds = kindsOf(failures);
  const closing = closingOf(lines);
  if (closing.green && areStaged(kinds, lines)) return greenWishes(kinds, closing);
  const troubled = failures.length > 0 || suspects.some(({ headline: { tone } }) => tone === "doubt") || lines.some(({ tone }) => tone === "tally");
  const { needed, useful, spare } = troubled ? allowanceFor(characters) : QUIET;
  const distinct = firsts(kinds);
  const repeats = repeatsOf(kinds);
  const hints = hintsOf(suspects);
  const likely = hints.slice(0, FIRST_HINTS);
  return [
    ...failureWishes(kinds, repeats, closing, needed),
    wish(useful, headlines(likely), shared(distinct, "detail", FIRST_DETAIL), mentionsOf(distinct, lines)),
    wish(useful, shared(likely, "evidence"), shared(repeats, "detail", FIRST_DETAIL)),
    wish(useful, shared(distinct, "detail", MOST_DETAIL), shared(likely, "detail", FIRST_DETAIL)),
    wish(spare, headlines(hints), shared(hints, "evidence"), shared(distinct, "libraryFrames")),
    wish(spare, troubled && failures.length === 0 ? sampleOf(lines) : [])
  ];
}
export {
  wishesFor
};
