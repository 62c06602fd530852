// Tunes V8 for a process that scans many files, and may be gone in a second.

const MANY_FILES = 10;

/**
 * V8 inlines so much of the scanner that its optimized code comes late, and each new language throws that code away.
 * Loading `node:v8` takes milliseconds, so this is no use for a file or two.
 *
 * It must come before any other work: V8 aborts if the limit changes while it is optimizing a function.
 */
export function tuneFor([command, ...words]: readonly string[]): void {
  if (command === 'bench' || command === 'replay' || (command === 'skeleton' && words.length >= MANY_FILES))
    process.getBuiltinModule('node:v8').setFlagsFromString('--max-inlined-bytecode-size=30');
}
