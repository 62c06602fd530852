// Runs the real Claude Code in its terminal UI. util-linux `script` gives it a terminal, and xterm.js keeps the screen.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { library } from '../../bench/tools.ts';
import { shellWord } from '../../src/text/shell.ts';
import { type Reply, ScriptedApi, type ToolCall } from './api.ts';
import { claudeBinary, hostEnvironment, WITH_MODULE } from './claude.ts';
import { onlyOnLinux } from './platform.ts';
import { put, scratch } from './scratch.ts';

export const NO_TERMINAL = onlyOnLinux('the `script` of util-linux');

const PATIENCE_MS = 60_000;

/** The parts of xterm.js that we use. */
export interface Cell {
  getChars(): string;
  getFgColor(): number;
  getBgColor(): number;
  isFgRGB(): boolean;
  isBgRGB(): boolean;
  isBold(): number;
  isDim(): number;
}
interface Line {
  getCell(column: number): Cell;
  translateToString(trimsEnd: boolean): string;
}
interface Emulator {
  readonly buffer: { readonly active: { readonly length: number; getLine(row: number): Line } };
  write(data: Uint8Array): void;
}

export interface Options {
  readonly cwd: string;
  /** The model's replies, in order. */
  readonly replies?: readonly (ToolCall | Reply)[];
  /** The size of the context that each reply reports. */
  readonly contextTokens?: number;
  readonly version?: string;
  readonly home?: string;
  readonly args?: readonly string[];
  readonly env?: Record<string, string>;
  readonly columns?: number;
}

export interface Terminal {
  readonly api: ScriptedApi;
  /** With what has scrolled away. */
  text(): string;
  cells(): Cell[][];
  press(keys: string): void;
  /** Types a line at the prompt, and sends it. */
  enter(line: string): Promise<void>;
  /** Returns the screen once it matches and has stopped changing. */
  shows(pattern: RegExp): Promise<string>;
}

/** As someone who has used Claude Code in this folder before, so that it opens with no question. */
function settleIn(home: string, cwd: string): void {
  const config = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: ['dummy'], rejected: [] },
    projects: { [cwd]: { hasTrustDialogAccepted: true } },
  };
  put(home, { '.claude.json': config });
}

function terminalOf(api: ScriptedApi, screen: Emulator, columns: number, press: Terminal['press']): Terminal {
  const lines = (): Line[] =>
    Array.from({ length: screen.buffer.active.length }, (_, row) => screen.buffer.active.getLine(row));
  const text = (): string =>
    lines()
      .map((line) => line.translateToString(true).replaceAll('\u00a0', ' ').trimEnd())
      .join('\n')
      .trimEnd();
  async function shows(pattern: RegExp): Promise<string> {
    const deadline = Date.now() + PATIENCE_MS;
    for (let before = ''; Date.now() < deadline; await sleep(250)) {
      if (text() === before && pattern.test(before)) return before;
      before = text();
    }
    throw new Error(`The screen never showed ${pattern}:\n${text()}`);
  }
  return {
    api,
    text,
    press,
    shows,
    cells: () => lines().map((line) => Array.from({ length: columns }, (_, column) => line.getCell(column))),
    async enter(line) {
      press(line);
      // An Enter that comes with the text is taken as part of a paste.
      await shows(new RegExp(`❯ ${line.slice(0, 40).replace(/\W/g, '\\$&')}.*(?:\\n.*)?\\n─`));
      press('\r');
    },
  };
}

export async function inTerminal<Result>(
  { cwd, version = WITH_MODULE, home = scratch(), args = [], env, columns = 120, ...rest }: Options,
  use: (terminal: Terminal) => Promise<Result>,
): Promise<Result> {
  const replies = [...(rest.replies ?? [])];
  const api = new ScriptedApi(() => [replies.shift() ?? []].flat(), rest.contextTokens);
  const size = { cols: columns, rows: 100 };
  const { Terminal } = library<{ Terminal: new (options: object) => Emulator }>('@xterm/headless@6.0.0');
  const screen = new Terminal({ ...size, allowProposedApi: true });
  settleIn(home, cwd);
  const claude = [claudeBinary(version), '--permission-mode', 'acceptEdits', ...args].map(shellWord).join(' ');
  const terminalVariables = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };
  const child = spawn('script', ['-qfc', `stty cols ${size.cols} rows ${size.rows}; exec ${claude}`, '/dev/null'], {
    cwd,
    env: { ...hostEnvironment(home), ...terminalVariables, ANTHROPIC_BASE_URL: await api.listen(), ...env },
  });
  const closed = once(child, 'close');
  child.stdout.on('data', (data) => screen.write(data));
  const terminal = terminalOf(api, screen, columns, (keys) => child.stdin.write(keys));
  try {
    await terminal.shows(/accept edits on/);
    return await use(terminal);
  } finally {
    child.kill();
    await closed;
    api.close();
  }
}
