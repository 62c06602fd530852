// src/policy/plan.ts
import { passByFacts } from "./eligibility.mjs";
import { planRead } from "./read.mjs";
async function plan(request, context) {
  const reason = passByFacts(context);
  if (reason) return { action: { kind: "pass", reason } };
  switch (request.kind) {
    case "read":
      return planRead(request, context);
    case "write":
    case "edit":
      return (await import("./write.mjs")).planWrite(request, context);
    case "changed":
      return (await import("./write.mjs")).planChanged(request, context);
    case "search":
      return (await import("./search.mjs")).planSearch(request, context);
    case "hits":
      return (await import("./hits.mjs")).planHits(request, context);
    case "output":
      return (await import("./output.mjs")).planOutput(request, context);
  }
}
export {
  plan
};
