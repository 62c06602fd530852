// TypeScript, which has no JSX: there `<T>value` is a cast.
import type { Outliner } from '../skeleton/outline.ts';
import { script } from './javascript.ts';

export const outline: Outliner = script();
