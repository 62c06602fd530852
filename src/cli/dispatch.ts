// From the words of a command line to an exit status.
import minimist from 'minimist';
import manifest from '../../package.json' with { type: 'json' };
import { tuneFor } from '../node/tuning.ts';
import { readSettings } from '../session/settings.ts';
import { type Call, WrongCall } from './call.ts';
import { COMMANDS, type Command } from './commands.ts';
import { commandHelp, overview } from './help.ts';
import { causeOf, print, warn } from './output.ts';

function parse(name: string, command: Command, words: string[]): Omit<Call, 'settings'> {
  const known = { ...command.flags, help: { value: undefined }, h: { value: undefined } };
  const named = (takesValue: boolean): string[] =>
    Object.entries(known).flatMap(([flag, { value }]) => (!!value === takesValue ? flag : []));
  // Checked ahead of minimist, which would take `--no-x` for a switch and trips on `--constructor`.
  for (const word of words.includes('--') ? words.slice(0, words.indexOf('--')) : words) {
    if (/^-./.test(word) && !Object.hasOwn(known, word.replace(/^--?|=.*/gs, ''))) {
      throw new WrongCall(`unknown flag ${word}; see cb ${name} --help, or put -- before a name that starts with -`);
    }
  }
  const options = { string: ['_', ...named(true)], boolean: named(false), alias: { h: 'help' }, '--': true };
  const { _: operands, '--': rest = [], ...flags } = minimist(words, options);
  for (const flag of named(true)) {
    if (flags[flag] === '' || Array.isArray(flags[flag])) throw new WrongCall(`--${flag} takes one value`);
  }
  return command.runsCommand ? { operands, rest, flags } : { operands: [...operands, ...rest], rest: [], flags };
}

function show(page: string): number {
  print(page);
  return 0;
}

async function runCommand([name, ...words]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') return show(manifest.version);
  if (name === 'help' && words.length > 0) return runCommand([words[0], '--help']);
  if (name === '--help' || name === '-h' || name === 'help') return show(overview());
  if (name === undefined) {
    process.stderr.write(`${overview()}\n`);
    return 2;
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new WrongCall(`unknown ${name.startsWith('-') ? 'flag' : 'command'} ${name}; see cb --help`);
  }
  const command = COMMANDS[name];
  const call = parse(name, command, words);
  if (call.flags.help) return show(commandHelp(name, command));
  const [fewest, most] = command.operands;
  if (call.operands.length < fewest || call.operands.length > most) {
    throw new WrongCall(`usage: ${command.usage.map((form) => `cb ${name} ${form}`.trimEnd()).join(', or ')}`);
  }
  const { settings, problems } = readSettings(process.env);
  problems.forEach(warn);
  return (await command.load()).run({ ...call, settings });
}

export async function dispatch(words: string[]): Promise<number> {
  tuneFor(words);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is no failure.
    if (error.code === 'EPIPE') return;
    warn(`cannot write the output: ${causeOf(error)}`);
    process.exit(1);
  });
  try {
    return await runCommand(words);
  } catch (error) {
    warn(causeOf(error));
    return error instanceof WrongCall ? 2 : 1;
  }
}
