// Ids that only need to differ. Loading `node:crypto` for them would slow each of Copilot's hooks.

export const randomId = (): string => Math.random().toString(36).slice(2);
