// Tunes V8 for a process that scans many files, and may be gone in a second.

/**
 * V8 inlines so much of the scanner that its optimized code comes late, and each new language throws that code away.
 * Loading `node:v8` takes milliseconds, so this is no use for a file or two.
 */
export function tuneForManyFiles(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--max-inlined-bytecode-size=30');
}
