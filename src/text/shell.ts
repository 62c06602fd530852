// Text as one word of a shell command, on one line.

export function shellWord(text: string): string {
  if (/^[\w@%+:,./-]+$/.test(text)) return text;
  if (!/\p{Cc}/u.test(text)) return `'${text.replaceAll("'", "'\\''")}'`;
  const escaped = text.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n');
  return `$'${escaped.replace(/\p{Cc}/gu, (control) => encodeURIComponent(control).replaceAll('%', '\\x'))}'`;
}
