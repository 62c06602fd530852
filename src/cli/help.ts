// Help pages, derived from the tables of commands and settings.
import { SETTINGS } from '../session/settings.ts';
import { columns } from '../text/columns.ts';
import { COMMANDS, type Command } from './commands.ts';

const indented = (rows: string[][]): string[] => columns(rows).map((row) => `  ${row}`);

export function overview(): string {
  const commands = Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]);
  const settings = Object.values(SETTINGS).map(({ variable, meaning, initial }) => [
    variable,
    typeof initial === 'number' ? `${meaning} Default: ${initial}.` : meaning,
  ]);
  return [
    'Usage: cb COMMAND [ARGUMENTS]',
    '       cb COMMAND --help',
    '       cb --version',
    '\nCommands:',
    ...indented(commands),
    '\nEnvironment:',
    ...indented(settings),
  ].join('\n');
}

export function commandHelp(name: string, { usage, summary, flags = {} }: Command): string {
  const forms = usage.map((form, i) => `${i ? '      ' : 'Usage:'} cb ${name} ${form}`.trimEnd());
  const rows = Object.entries(flags).map(([flag, { value = '', meaning }]) => [`--${flag} ${value}`, meaning]);
  return [...forms, `\n${summary}\n`, ...indented([...rows, ['--help', 'Print this page.']])].join('\n');
}
