// Numbers, counts and foreign text as they appear in messages.

/** `1234567` as `1,234,567`, whatever the locale. */
export function grouped(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(fraction: number, digits = 0): string {
  return `${Number((fraction * 100).toFixed(digits)).toFixed(digits)}%`;
}

/** Spells out control characters, so that a path cannot start a new line or drive a terminal. */
export function printable(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  const controls = /[\x00-\x1f\x7f-\x9f\u2028\u2029]/g;
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A moment's day in UTC, as `2026-01-31`. */
export function dateOf(time: number): string {
  // biome-ignore lint/style/noRestrictedGlobals: it formats a given time, and reads no clock
  return new Date(time).toISOString().slice(0, 10);
}

/** To two significant digits, for a figure that is only an estimate. */
export function rounded(value: number): number {
  return Number(value.toPrecision(2));
}

export function dollars(amount: number): string {
  return `${amount <= -0.005 ? '-' : ''}$${Math.abs(amount).toFixed(2)}`;
}
