// Cuts a shell command line into its simple commands. It is a rough reading, good only for hints: which files may have
// been printed or overwritten, and what was searched for. Nothing is ever run or rewritten by it.

export interface SimpleCommand {
  /** The program's name, less its folder, and the words after it with their quotes removed. */
  readonly program: string;
  readonly words: readonly string[];
  /** The files that `>` empties. */
  readonly overwrites: readonly string[];
  /** Its output goes into a pipe, a file or another command's words, and not straight to the agent. */
  readonly isDiverted: boolean;
  readonly readsPipe: boolean;
}

const WORD = /(?:[^\s'"\\|&;<>()`]|\\[^\n]|'[^']*'|"(?:[^"\\]|\\.)*")+/sy;
const OPERATOR = /(?:\d*|&)>[>|&]?|\d*<(?:<<|<-?|&)?(?!\()|&&|\|\||\|&?|<?\(|[;&\n)`]/y;
const SKIPPED = /(?:[ \t\r]|\\\n|#.*)+/y;
const QUOTING = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;
/** Words that come ahead of the program's name. */
const PREFIX = /^(?:\w+=|(?:if|then|else|elif|while|until|do|time|command|sudo|env|!|\{)$)/;
const OPENS_GROUP = /^(?:if|for|while|until|\{)$/;
const CLOSES_GROUP = /^(?:fi|done|\})$/;

function unquoted(word: string): string {
  return word.replace(
    QUOTING,
    (_, single, double, escaped) => single ?? escaped ?? double.replace(/\\(["\\$`])/g, '$1'),
  );
}

function tokenAt(pattern: RegExp, line: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(line)?.[0] ?? '';
}

/** Words and operators, less the bodies of heredocs. */
function* tokensOf(line: string): Generator<{ text: string; isOperator: boolean }> {
  let heredocEnds: string[] = [];
  let before = '';
  for (let at = tokenAt(SKIPPED, line, 0).length; at < line.length; at += tokenAt(SKIPPED, line, at).length) {
    const operator = tokenAt(OPERATOR, line, at);
    const word = operator || tokenAt(WORD, line, at);
    // An open quote makes the rest unreadable.
    if (!word) return;
    at += word.length;
    if (/^<<-?$/.test(before)) heredocEnds.push(unquoted(word));
    before = operator;
    yield operator ? { text: operator, isOperator: true } : { text: unquoted(word), isOperator: false };
    while (operator === '\n' && heredocEnds.length > 0 && at < line.length) {
      const end = line.indexOf('\n', at) + 1 || line.length;
      if (line.slice(at, end).trim() === heredocEnds[0]) heredocEnds = heredocEnds.slice(1);
      at = end;
    }
  }
}

interface Draft {
  readonly words: string[];
  readonly overwrites: string[];
  isDiverted: boolean;
  readonly readsPipe: boolean;
  /** The index of the first command whose output this one's pipes and redirects take: its own, or its group's. */
  groupStart: number;
}

export function commandsIn(line: string): SimpleCommand[] {
  const drafts: Draft[] = [];
  const groups: { start: number; isSubstitution: boolean }[] = [];
  const begin = (readsPipe = false): Draft => {
    const isDiverted = groups.at(-1)?.isSubstitution ?? false;
    return drafts[drafts.push({ words: [], overwrites: [], isDiverted, readsPipe, groupStart: drafts.length }) - 1];
  };
  const open = (isSubstitution: boolean): void =>
    void groups.push({ start: drafts.length - 1, isSubstitution: isSubstitution || draft.isDiverted });
  const divert = (): void => {
    for (const each of drafts.slice(draft.groupStart)) each.isDiverted = true;
  };
  let draft = begin();
  let redirect = '';
  let previous = '';
  let isInBackticks = false;
  for (const { text, isOperator } of tokensOf(line)) {
    if (!isOperator) {
      if (/^[\d&]*>\|?$/.test(redirect)) draft.overwrites.push(text);
      if (/^[1&]?>(?!&)/.test(redirect)) divert();
      const isFirst = !redirect && draft.words.length === 0;
      if (isFirst && OPENS_GROUP.test(text)) open(false);
      if (isFirst && CLOSES_GROUP.test(text)) draft.groupStart = groups.pop()?.start ?? 0;
      if ((!redirect || redirect === '<') && !(isFirst && PREFIX.test(text))) draft.words.push(text);
      redirect = '';
    } else if (text.endsWith('(') || (text === '`' && !isInBackticks)) {
      open(text !== '(' || previous.endsWith('$'));
      isInBackticks ||= text === '`';
      draft = begin();
    } else if (text === ')' || text === '`') {
      const start = groups.pop()?.start ?? 0;
      isInBackticks &&= text !== '`';
      draft = begin();
      draft.groupStart = start;
    } else if (/[<>]/.test(text)) redirect = text;
    else {
      const isPipe = text === '|' || text === '|&';
      if (isPipe) divert();
      draft = begin(isPipe);
    }
    previous = text;
  }
  return drafts.flatMap(({ words: [program = '', ...words], overwrites, isDiverted, readsPipe }) =>
    program || overwrites.length > 0
      ? { program: program.replace(/^.*[\\/]|\.exe$/gi, ''), words, overwrites, isDiverted, readsPipe }
      : [],
  );
}
