// TypeScript, which has no JSX: there `<T>value` is a cast.
import type { Outliner } from '../outline.ts';
import { script } from './ecmascript.ts';

export const outline: Outliner = script();
