// src/policy/request.ts
var PASS = { action: { kind: "pass" } };
export {
  PASS
};
