// Whether Claude Code's settings could stop a Read. A coarse test that errs toward yes: it is not the host's matcher.
import { segmentsOf } from '../../text/paths.ts';
import { isOurHook } from './hook-entry.ts';

/** The parts of a settings file that bear on a Read. Any other shape throws, and then the Read passes. */
export interface HostSettings {
  readonly permissions?: {
    readonly ask?: readonly string[];
    readonly deny?: readonly string[];
    readonly additionalDirectories?: readonly string[];
  };
  readonly hooks?: Readonly<
    Record<
      string,
      readonly { readonly matcher?: string; readonly hooks?: readonly { command?: string }[] }[] | undefined
    >
  >;
}

const RULE = /^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s;
const WILDCARDS = /\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s;

const folded = (text: string): string => text.normalize().toLowerCase();

/** Each step of the pattern must fit some step of the path. Anchors and order are ignored, which only matches more. */
function couldMatch(pattern: string, path: string): boolean {
  const steps = segmentsOf(folded(path));
  // A brace may span steps, and what stands before a colon may be a drive or the name of a parameter.
  const wanted = folded(pattern)
    .replace(/\{.*\}/s, '*')
    .replace(/^[^/]*:|:\*$/g, '*')
    .split('/');
  return wanted.every((step) => {
    const parts = step.trim().split(WILDCARDS);
    if (/^(?:~|\.{0,2}|[a-z])$/.test(step.trim())) return true;
    return steps.some((each) => (parts.length === 1 ? each === parts[0] : parts.every((part) => each.includes(part))));
  });
}

function ruleCouldApply(rule: string, paths: readonly string[]): boolean {
  const [, tool = rule, pattern = ''] = RULE.exec(rule) ?? [];
  const namesRead =
    /^read\b/i.test(tool) || (tool.includes('*') && tool.split('*').every((part) => 'Read'.includes(part)));
  // A backslash is an escape, or else Windows's separator.
  const spellings = [pattern, pattern.replaceAll('\\', '/')];
  return namesRead && paths.some((path) => spellings.some((each) => couldMatch(each, path)));
}

export function matchesRead(matcher = ''): boolean {
  if (matcher.split(/[|,\s]+/).includes('Read') || matcher === '*') return true;
  try {
    return new RegExp(matcher).test('Read');
  } catch {
    return true;
  }
}

export function readHooks({ hooks }: HostSettings, event = 'PreToolUse'): { command?: string }[] {
  return (hooks?.[event] ?? []).flatMap((entry) => (matchesRead(entry.matcher) ? (entry.hooks ?? []) : []));
}

/** What in `settings` may want a say on a Read of any of `paths`, as a clause. */
export function obstacleIn(settings: HostSettings, paths: readonly string[]): string | undefined {
  const { ask = [], deny = [] } = settings.permissions ?? {};
  const rule = [ask, deny].flat().find((each) => ruleCouldApply(each, paths));
  if (rule) return `the rule ${rule} could match it`;
  // An answer in the Read's place reaches no such hook, which may be there to mask secrets.
  if (readHooks(settings, 'PostToolUse').length > 0) return 'a PostToolUse hook watches Read';
  return readHooks(settings).every(({ command }) => isOurHook(command))
    ? undefined
    : 'another PreToolUse hook watches Read';
}
