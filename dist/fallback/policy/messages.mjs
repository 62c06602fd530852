// src/policy/messages.ts
import { LOG } from "../skeleton/of-file.mjs";
import { counted, grouped, printable } from "../text/format.mjs";
import { LAST_LINE, lineCount } from "../text/spans.mjs";
var LISTED_SPANS = 12;
var SKELETON_OPENING = "This is the skeleton of";
function skeletonText(file, lines, skeleton, profile) {
  const { text, omitted, language } = skeleton;
  const which = language === LOG ? "its failures and rare lines, less colour codes," : "exact lines";
  const left = omitted > 0 ? ` ${counted(omitted, "definition")} did not fit.` : "";
  return `${SKELETON_OPENING} ${printable(file.path)} (${counted(lines, "line")}), not a failure: ${which} with their real numbers, the rest left out.${left} ${profile.howToReadRanges} ${profile.howToReadAll(file.size)}

${text}`;
}
function logEndsText(file, start, end, profile) {
  return `${SKELETON_OPENING} ${printable(file.path)}, not a failure. At ${grouped(file.size)} bytes the log is too large to scan, so this is only its start and its end, and a failure may lie between them. Search it for what you need. ${profile.howToReadRanges}

${start.trimEnd()}
\u22EF the middle, not scanned
${end.trimEnd()}`;
}
function spanText({ first, last }) {
  if (last >= LAST_LINE) return `${first} to the end`;
  return first === last ? `${first}` : `${first}-${last}`;
}
function lossText(unseen) {
  if (!unseen) return "the lines that its skeleton hid, and that you have not read since";
  const amount = unseen.some(({ last }) => last >= LAST_LINE) ? "lines" : counted(lineCount(unseen), "line");
  const more = unseen.length > LISTED_SPANS ? `, and ${counted(unseen.length - LISTED_SPANS, "more range")}` : "";
  const listed = unseen.slice(0, LISTED_SPANS).map(spanText).join(", ");
  return `the ${amount} that its skeleton hid and that you have not read: ${listed}${more}`;
}
function blindWriteText(call, file, unseen, profile) {
  return `This ${call} was held, once: replacing ${printable(file.path)} would lose ${lossText(unseen)}. Use ${profile.tools.edit}, or read those lines first. ${profile.howToReadAll(file.size)} If you do mean to replace it all, repeat the ${call}.`;
}
function changedFileText(path, { tools }) {
  return `This ${tools.write} was held: ${printable(path)} has been modified since you read it, perhaps by the user or a linter. Read it again before you write it.`;
}
function markerText(path, marker, { tools }) {
  return `This change was held: it would put the skeleton's marker "${marker}" into ${printable(path)}. A marker stands for text that you were not shown, which would be lost. Read those lines, then use ${tools.edit} with the real text.`;
}
function definitionsText(path, lines, { tools }) {
  return `[context-broker added these whole definitions from ${printable(path)}. ${tools.edit} needs no further ${tools.read} of them.]
${lines}`;
}
function foldText(fold, lines, path) {
  return `${fold}

[context-broker folded this log of ${counted(lines, "line")}. All of it is in ${printable(path)}]`;
}
export {
  SKELETON_OPENING,
  blindWriteText,
  changedFileText,
  definitionsText,
  foldText,
  logEndsText,
  markerText,
  skeletonText
};
