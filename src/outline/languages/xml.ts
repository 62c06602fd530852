// XML. The root and its children are definitions, and so are Maven's artifacts.
import type { Source } from '../../text/source.ts';
import { LANDMARK_LINES } from '../code/landmarks.ts';
import { attribute, type Element, markupOf } from '../markup/elements.ts';
import { type Entry, entryAt, inside, LONG_BODY, type Outline, TOP_LEVEL } from '../outline.ts';

const MAX_NAME = 200;

const nameOf = attribute('(?:\\w+:)?(?:name|id|key)|Include');

export function outline(source: Source): Outline {
  const { elements, isHidden } = markupOf(source, {});
  const definitions: Entry[] = [];
  const members: Entry[] = [];
  /** For each element, its own entry or that of the nearest element around it. */
  const holders = new Map<Element | undefined, Entry | undefined>();
  const textOf = ({ from, to }: Element): string => source.text.slice(from, Math.min(to, from + MAX_NAME)).trim();

  for (const element of elements) {
    const { tag, parent, depth, line, end } = element;
    const holder = holders.get(parent);
    const place = holder ? inside(holder) : TOP_LEVEL;
    const name = nameOf(element);
    const isNamedPart =
      name !== undefined && end > line && parent !== undefined && parent.end - parent.line > LONG_BODY;
    let entry: Entry | undefined;
    if (parent && depth > 1 && (tag === 'artifactId' || (tag === 'id' && parent.tag === 'profile'))) {
      // It names the dependency, plugin or profile around it, so it stands for all of that.
      definitions.push({
        ...entryAt('key', textOf(element), place, line, Math.max(end, parent.end)),
        start: parent.line,
      });
    } else if (depth <= 1 || tag === 'Target' || isNamedPart) {
      entry = entryAt('key', name ?? tag, place, line, end);
      definitions.push(entry);
    } else if (depth === 2 ? parent?.tag !== 'dependencies' : end - line >= LANDMARK_LINES) {
      entry = entryAt('key', name ?? tag, place, line, end);
      members.push(entry);
    }
    holders.set(element, entry ?? holder);
  }
  return {
    definitions,
    members,
    imports: [],
    isCode: (line) => !isHidden(line) && /^\s*<[^!?/]/.test(source.line(line)),
  };
}
