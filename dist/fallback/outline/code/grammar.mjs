// src/outline/code/grammar.ts
var STATEMENT = { role: "statement" };
var LANDMARK = { role: "statement", isLandmark: true };
var IMPORT = { role: "import" };
var ANNOTATION = { role: "annotation" };
function declare(role, name, opener) {
  return { role, name: name.text, line: name.line, opener };
}
function words(list) {
  return new Set(list.split(" "));
}
export {
  ANNOTATION,
  IMPORT,
  LANDMARK,
  STATEMENT,
  declare,
  words
};
