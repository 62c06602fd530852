// Starts all the loads that a plain read is likely to need, side by side, while its tool is still running.
import type { RequestFile } from '../policy/request.ts';
import type { Call, Host } from './host.ts';
import { stateName } from './places.ts';

/** A file of fewer bytes than this for each of `minLines` is most likely short. */
const BYTES_PER_LINE = 24;

/** Returns the host to use for this call. A load that fails does so again where it is needed. */
export function prefetch(host: Host, call: Call, file: RequestFile): Host {
  if (file.size < host.settings.minLines * BYTES_PER_LINE) return host;
  const [situation, project] = [host.situation(call), host.project()];
  Promise.allSettled([situation, project, file.source(), host.events.read(stateName(call.session, file.realPath))]);
  return { ...host, situation: () => situation, project: () => project };
}
