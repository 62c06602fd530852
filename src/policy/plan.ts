// The one policy, for every host, live or replayed. It does no I/O: its caller loads what it asks for, and records what
// it decides. Each kind of request loads only its own code.
import { passByFacts } from './eligibility.ts';
import { planRead } from './read.ts';
import type { Context, Decision, Request } from './request.ts';

export async function plan(request: Request, context: Context): Promise<Decision> {
  const reason = passByFacts(context);
  if (reason) return { action: { kind: 'pass', reason } };
  switch (request.kind) {
    case 'read':
      return planRead(request, context);
    case 'write':
    case 'edit':
      return (await import('./write.ts')).planWrite(request, context);
    case 'changed':
      return (await import('./write.ts')).planChanged(request, context);
    case 'search':
      return (await import('./search.ts')).planSearch(request, context);
    case 'hits':
      return (await import('./hits.ts')).planHits(request, context);
    case 'output':
      return (await import('./output.ts')).planOutput(request, context);
  }
}
