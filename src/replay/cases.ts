// The three guesses at how much of what we took away the model would have fetched again.

export const CASES = ['best', 'likely', 'worst'] as const;
export type Case = (typeof CASES)[number];
export type Cases = Record<Case, number>;

export const byCase = (amount: (name: Case) => number): Cases => ({
  best: amount('best'),
  likely: amount('likely'),
  worst: amount('worst'),
});
