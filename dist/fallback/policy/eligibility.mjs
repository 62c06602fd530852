// src/policy/eligibility.ts
import { notAFile } from "./files.mjs";
import { matchesGlob } from "./globs.mjs";
function passByPath(path, { settings, profile }) {
  if (settings.disabled) return "CB_DISABLE is set";
  const glob = settings.pass.find((each) => matchesGlob(path, each));
  if (glob) return `it matches ${glob} in CB_PASS`;
  if (profile.showsItself(path)) return "it is an image, a PDF or a notebook";
  return profile.isInstructions(path) ? "it instructs the agent" : void 0;
}
function passByFacts(context) {
  const { path, realPath } = context.file;
  const refusal = notAFile(context.file);
  return passByPath(path, context) ?? passByPath(realPath, context) ?? (refusal && `it ${refusal}`);
}
export {
  passByFacts
};
