// A host that lives in memory, with Claude Code's profile. It runs calls through the core as an adapter does, and keeps
// each agent's conversation, which a test can rewind, compact, trim or fork.
import assert from 'node:assert/strict';
import { keepCopies } from '../../src/guard/copies.ts';
import { guardChanges, guardCommand } from '../../src/guard/guard.ts';
import { lossesAfter } from '../../src/guard/losses.ts';
import { forecast } from '../../src/hosts/claude/forecast.ts';
import { claudeProfile } from '../../src/hosts/claude/profile.ts';
import { changeOf, readRequest, targetOf } from '../../src/hosts/claude/requests.ts';
import { NO_CAPS } from '../../src/ledger/cost.ts';
import { Totals } from '../../src/ledger/totals.ts';
import { noteChanges } from '../../src/memory/changes.ts';
import { conversationOf } from '../../src/session/conversation.ts';
import { openFile } from '../../src/session/files.ts';
import { readSettings } from '../../src/session/settings.ts';
import { intentOf } from '../../src/shell/intent.ts';
import { isShrinkable, shrink } from '../../src/shrink/shrink.ts';
import { recordTrim, saveTexts } from '../../src/trim/record.ts';
import { trim } from '../../src/trim/trim.ts';

export const SAVED_OUTPUT = '/saved/output.txt';
export const COLD = { isCold: true, read: 0.2, write: 5, output: 20 };

export function memoryHost(files, environment = {}) {
  const [state, rows, conversations] = [new Map(), [], new Map()];
  /** What a test may set: link targets, modification times, what the host tells, and the time. */
  const world = { links: {}, modified: {}, situation: {}, now: Date.UTC(2026, 0, 31) };
  let serial = 0;
  const bytesOf = (path) => Buffer.from(files[path]);
  const stampOf = (path) => ({ size: bytesOf(path).length, modified: world.modified[path] ?? 1 });
  const keyOf = ({ session = 's', agent = '' }) => `${session} ${agent}`;
  const turnsOf = (who = {}) => conversations.get(keyOf(who)) ?? conversations.set(keyOf(who), []).get(keyOf(who));
  const lent = {
    profile: { ...claudeProfile(environment), canTrim: true },
    settings: readSettings(environment).settings,
    project: '/project',
    writer: 'first',
    files: {
      async stat(path) {
        const realPath = world.links[path] ?? path;
        return realPath in files
          ? { realPath, kind: 'file', ...stampOf(realPath) }
          : { realPath, kind: 'missing', size: 0, modified: 0 };
      },
      read: async (path, length, offset = 0) => bytesOf(path).subarray(offset, offset + length),
      list: async (folder) =>
        Object.keys(files).flatMap((path) => {
          const name = path.slice(folder.length);
          return path.replaceAll('\\', '/').startsWith(folder.replaceAll('\\', '/')) && !name.includes('/')
            ? { name, ...stampOf(path) }
            : [];
        }),
    },
    logs: {
      read: async (name) => state.get(name) ?? [],
      append: async (name, added) => void state.set(name, [...(state.get(name) ?? []), ...added]),
      names: async () => [...state.keys()],
    },
    saved: {
      folder: async () => '/saved',
      write: async (path, content) => void Object.assign(files, { [path]: content }),
    },
    situation: async () => world.situation,
    addToLedger: async (row) => void rows.push(row),
  };

  function contextFor(who = {}, overrides = {}) {
    const call = { id: `<call ${++serial}>`, session: 's', agent: '', ...who };
    return {
      ...lent,
      call,
      now: world.now,
      conversation: async () => conversationOf(turnsOf(who), call.id),
      ...overrides,
    };
  }

  /** Gives a file new text, or none, as another program would. */
  function change(path, text) {
    if (text === undefined) delete files[path];
    else files[path] = text;
    world.modified[path] = ++serial + 1;
  }

  async function runRead({ file_path, ...input }, { shown, mayUseDisk = true }, context) {
    const [file, request] = [await openFile(context, file_path), readRequest(input)];
    const forecasted = await forecast(file, request.isUncapped ? NO_CAPS : context.profile.readCaps, request.range);
    const result = { tool: 'read', file, ...request, shown: shown ?? forecasted, mayUseDisk: async () => mayUseDisk };
    const shrunk = await shrink(result, context);
    return shrunk ? { kind: 'replace', ...shrunk } : { kind: 'pass', text: String(files[file.realPath]) };
  }

  async function runChange(tool, input, { outcome = 'made', onDisk }, context) {
    const { file_path: path, content, old_string: old, new_string: text } = input;
    const changes = [changeOf(tool, path, input)];
    const hold = await guardChanges(context, changes);
    if (hold) return { kind: 'hold', text: hold.reason };
    if (outcome !== 'forecast') change(path, onDisk ?? content ?? files[path]?.replace(old, text) ?? '');
    await noteChanges(context, changes, outcome);
    return { kind: 'pass', text: 'Done.' };
  }

  async function runCommand(command, { shown = '', whole, effect, mayUseDisk = true, ...more }, context) {
    const intent = intentOf(command, '/project', '/home');
    const hold = await guardCommand(context, command, intent.overwrites);
    if (hold) return { kind: 'hold', text: hold.reason };
    const copies = await keepCopies(context, intent);
    effect?.();
    const { sentences } = await lossesAfter(context, copies, intent);
    if (whole !== undefined) files[SAVED_OUTPUT] = whole;
    const savedAt = whole === undefined ? undefined : SAVED_OUTPUT;
    const result = { tool: 'shell', intent, failed: false, text: shown, maxChars: 30_000, savedAt, ...more };
    const shrunk = await shrink({ ...result, mayUseDisk: async () => mayUseDisk }, context);
    const isAwaited = savedAt || isShrinkable(intent, shown, context.settings.minLines);
    assert.ok(isAwaited || !shrunk, 'the module would not have waited for this change');
    return { kind: shrunk ? 'replace' : 'pass', text: [shrunk?.text ?? shown, ...sentences].join('\n') };
  }

  /** The calls of one reply, run one after another. A call's third key, `run`, says how its tool behaves. */
  async function turn(calls, who = {}, overrides = {}) {
    const contexts = calls.map(() => contextFor(who, overrides));
    const past = calls.map(({ tool, input }, i) => ({
      id: contexts[i].call.id,
      input,
      ...targetOf(tool, input, String),
    }));
    if (!turnsOf(who).some((each) => each.calls[0]?.id === past[0].id))
      turnsOf(who).push({ calls: past, thinkingTokens: 0 });
    const answers = [];
    for (const [i, { tool, input, run = {} }] of calls.entries()) {
      const running =
        tool === 'Read'
          ? runRead(input, run, contexts[i])
          : tool === 'Bash'
            ? runCommand(input.command, run, contexts[i])
            : runChange(tool, input, run, contexts[i]);
      answers.push(await running);
      past[i].result = answers[i].text;
    }
    return answers;
  }

  const ask = async (call, who, overrides) => (await turn([call], who, overrides))[0];

  return {
    lent,
    rows,
    state,
    world,
    files,
    change,
    contextFor,
    turnsOf,
    turn,
    ask,
    /** What the model gets for a command in /project that printed `shown`. */
    shell: async (command, shown, run = {}, overrides = {}) =>
      (await ask({ tool: 'Bash', input: { command }, run: { shown, ...run } }, {}, overrides)).text,
    compact: (agent = '') => void turnsOf({ agent }).splice(0),
    rewind: (turns) => void turnsOf().splice(-turns),
    fork: (who, turns) => void turnsOf(who).push(...turnsOf().slice(0, turns)),
    /** Two more turns, the first with enough thinking to make a trim pay, and then that trim. */
    async trimAll() {
      const turns = turnsOf();
      turns.push({ calls: [], thinkingTokens: 30_000 }, { calls: [], thinkingTokens: 0 });
      const sizes = { contextTokens: 150_000, standingTokens: 10_000 };
      const made = trim(turns, {
        ...sizes,
        cache: COLD,
        now: world.now + ++serial,
        folder: '/saved',
        isInstructions: lent.profile.isInstructions,
      });
      await saveTexts(made, contextFor());
      for (const call of turns.flatMap(({ calls }) => calls)) {
        const { result = call.result, input = call.input } = made.stubs.get(call.id) ?? {};
        Object.assign(call, { result, input });
      }
      await recordTrim(made, contextFor(), '/home');
      return made;
    },
    async stats() {
      const totals = new Totals();
      await totals.addFile([Buffer.from(rows.map((row) => JSON.stringify(row)).join('\n'))]);
      return totals.stats();
    },
  };
}
