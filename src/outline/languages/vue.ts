// Vue's single-file components.
import type { Source } from '../../text/source.ts';
import type { Page } from '../embedded.ts';
import { HTML, pageOf } from '../markup/page.ts';

export const outline = (source: Source): Page => pageOf(source, { dialect: { ...HTML, code: 'mustaches' } });
