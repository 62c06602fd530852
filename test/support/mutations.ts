// Damage for source text, shared by the property tests and the fuzzer.

export const PIECES: readonly string[] = [
  ...'{ } ( ) [ ] < > " \' ` """ \'\'\' /* */ // # -- \\ $ $$ $( #{ \\( <<A A r#" R"( @" %w[ / = => : ; , . @ | - ?> <?php </ ```'.split(
    ' ',
  ),
  ...'class def function fn func const typedef struct template operator end if do import create table it describe'
    .split(' ')
    .map((word) => `${word} `),
  ...[
    '$' + '{',
    '#if 0',
    '#else',
    '#endif',
    '#define A(',
    '---',
    'name',
    '\n',
    '\n',
    '\n',
    '\n  ',
    '\n\t',
    '\r\n',
    '\r',
    ' ',
    '\f',
    '\u2028',
    'é',
    'x'.repeat(310),
  ],
];

/** Each three of `rolls` insert a piece, cut a stretch, or copy one. */
export function mutated(original: string, rolls: readonly number[]): string {
  let text = original;
  for (let i = 0; i + 2 < rolls.length; i += 3) {
    const [kind, place, choice] = rolls.slice(i, i + 3);
    const at = place % (text.length + 1);
    const end = at + (choice % 200);
    if (kind % 4 < 2) text = text.slice(0, at) + PIECES[choice % PIECES.length] + text.slice(at);
    else text = kind % 4 === 2 ? text.slice(0, at) + text.slice(end) : text.slice(0, end) + text.slice(at);
  }
  return text.toWellFormed();
}
