// src/outline/languages/plain.ts
function outline() {
  return { definitions: [], members: [], imports: [], isCode: () => false };
}
export {
  outline
};
