// A line of progress on stderr, only where a person is looking.

const EVERY_MS = 100;
let shownAt = 0;

export function showProgress(text: string): void {
  if (!process.stderr.isTTY || Date.now() - shownAt < EVERY_MS) return;
  shownAt = Date.now();
  process.stderr.write(`\r\x1b[K${text}`);
}

export function clearProgress(): void {
  if (shownAt > 0) process.stderr.write('\r\x1b[K');
  shownAt = 0;
}
