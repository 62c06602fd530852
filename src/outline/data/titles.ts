// The records of a data file that go by a name: the steps of a job, the tasks of a play, Kubernetes objects.
import type { Source } from '../../text/source.ts';
import type { Branch, Title, Titles } from './tree.ts';

/** The keys of lists in which each record does something different, however alike their keys are. */
const LISTS_OF_TASKS = /^(?:steps|stages|jobs|(?:pre_|post_)?tasks|handlers|block|rescue|always)$/;
const TITLE_KEY = /^(?:name|displayName|label|job|stage)$/;
const VALUE = /:[ \t]+["']?(.*?)["']?,?$/;
const LONGEST_LINE = 300;

/** What follows the colon on a key's line, without quotes. */
export function valueAt(source: Source, line: number): string {
  return VALUE.exec(source.line(line).slice(0, LONGEST_LINE).trimEnd())?.[1] ?? '';
}

export function titlesIn<Node extends Branch>(
  source: Source,
  childrenOf: (node: Node) => Node[],
  rootHoldsTasks: boolean,
): Titles<Node> {
  const titleOf = ({ line }: Node): Title => ({ name: valueAt(source, line), line });

  function kindAndName(keys: Node[]): Title[] {
    const kind = keys.find(({ name }) => name === 'kind');
    const metadata = kind && keys.find(({ name }) => name === 'metadata');
    if (!metadata) return [];
    const name = childrenOf(metadata).find(({ name }) => name === 'name') ?? metadata;
    return [titleOf(kind), titleOf(name)];
  }

  /** CircleCI puts the name one level down, under a step's only key. */
  function taskName(keys: Node[]): Title[] {
    const candidates = keys.length === 1 ? [...keys, ...childrenOf(keys[0])] : keys;
    const title = candidates.find(({ name = '' }) => TITLE_KEY.test(name));
    return title ? [titleOf(title)] : [];
  }

  return {
    of(record, list) {
      const isTask = list === undefined ? rootHoldsTasks : LISTS_OF_TASKS.test(list);
      if (!isTask && list !== 'items') return [];
      const keys = childrenOf(record);
      const titles = kindAndName(keys);
      return titles.length > 0 || !isTask ? titles : taskName(keys);
    },
    holdsMore: (record) => childrenOf(record).some(({ name = '' }) => LISTS_OF_TASKS.test(name)),
  };
}
