// src/policy/policy.ts
import { LOG, skeletonOfFile } from "../skeleton/of-file.mjs";
import { byteLength } from "../text/bytes.mjs";
import { counted } from "../text/format.mjs";
import { baseName, segmentsOf, suffixOf } from "../text/paths.mjs";
import { loadSource, unreadable } from "./files.mjs";
import { matchesGlob } from "./globs.mjs";
import { answerText } from "./messages.mjs";
var RICH = /^(?:png|jpe?g|gif|webp|pdf|ipynb)$/;
var INSTRUCTIONS = /^(?:claude(?:\.local)?|agents|skill)\.md$/i;
function instructs(path) {
  const isMarkdown = /^(?:md|mdx|markdown)$/.test(suffixOf(path));
  return isMarkdown && (INSTRUCTIONS.test(baseName(path)) || segmentsOf(path.toLowerCase()).includes(".claude"));
}
function passByPath(path, settings) {
  if (settings.disabled) return { pass: "CB_DISABLE is set" };
  const glob = settings.pass.find((each) => matchesGlob(path, each));
  if (glob) return { pass: `it matches ${glob} in CB_PASS` };
  if (RICH.test(suffixOf(path))) return { pass: "it is an image, a PDF or a notebook" };
  return instructs(path) ? { pass: "it instructs the agent" } : void 0;
}
var short = ({ minLines }) => ({
  pass: `it has ${counted(minLines, "line")} or fewer (CB_MIN_LINES)`
});
function passByFacts(facts, settings) {
  const refusal = unreadable(facts);
  if (refusal) return { pass: `it ${refusal}` };
  return facts.size <= settings.minLines ? short(settings) : passByPath(facts.realPath, settings);
}
async function judgeSource(path, source, settings) {
  if (source.count <= settings.minLines) return short(settings);
  const skeleton = await skeletonOfFile(path, source, settings);
  const showsNothing = skeleton.language === LOG ? skeleton.shown === 0 : skeleton.definitions === skeleton.omitted;
  if (showsNothing) return { pass: "it has no definition to show" };
  const text = answerText(path, source.count, skeleton);
  return source.printedLength() < 2 * byteLength(text) ? { pass: "its skeleton would save less than half" } : { text, skeleton, source };
}
async function judgeContent(files, path, facts, settings) {
  const source = await loadSource(files, facts);
  return typeof source === "string" ? { pass: `it ${source}` } : judgeSource(path, source, settings);
}
async function judgeFile(files, path, settings) {
  const facts = await files.stat(path);
  const verdict = passByPath(path, settings) ?? passByFacts(facts, settings) ?? await judgeContent(files, path, facts, settings);
  return "pass" in verdict ? verdict : { ...verdict, ...facts };
}
export {
  judgeContent,
  judgeFile,
  judgeSource,
  passByFacts,
  passByPath
};
