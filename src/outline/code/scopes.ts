// The scope in which the walker reads each kind of body, and the kind of entry that a statement makes in a scope.
import { type Entry, inside, type Kind, type Place } from '../outline.ts';
import type { Contents, Role, Scope } from './grammar.ts';

const BODY_KINDS = { type: 'type', record: 'list', namespace: 'top', suite: 'local' } as const;
const BODY_WANTS = { type: 'members', list: 'entries', top: 'members', local: 'landmarks' } as const;

export function scopeOf(kind: Scope['kind'], wants: Scope['wants'], place: Place, keyword = ''): Scope {
  return { kind, wants, parent: place.parent, depth: place.depth, inLongBody: place.inLongBody, keyword };
}

export function containerScope(role: keyof typeof BODY_KINDS, container: Entry): Scope {
  const kind = BODY_KINDS[role];
  return scopeOf(kind, BODY_WANTS[kind], inside(container));
}

export function longBodyScope(parent: Entry | undefined, outer: Scope): Scope {
  return scopeOf('local', 'landmarks', { parent, depth: outer.depth + 1, inLongBody: true });
}

/** The scope of lines that no definition owns. Nothing, if they are not to be walked. */
export function scopeWithin(
  contents: Contents,
  outer: Scope,
  parent: Entry | undefined,
  isLong: boolean,
): Scope | undefined {
  const { kind, depth, inLongBody } = outer;
  const place = { parent, depth: contents === 'data' ? depth + 1 : depth, inLongBody };
  switch (contents) {
    case 'block':
      return scopeOf(kind === 'top' || kind === 'type' ? kind : 'local', 'landmarks', place);
    case 'module':
      return scopeOf('top', isLong ? 'members' : 'landmarks', place);
    case 'class':
      return scopeOf('type', 'members', place);
    case 'closure':
      return isLong ? longBodyScope(parent, outer) : undefined;
    case 'data':
      return scopeOf('data', isLong ? 'rows' : 'landmarks', place);
  }
}

export function kindOf(role: Role, scope: Scope): Kind {
  switch (role) {
    case 'import':
      return 'import';
    case 'function':
    case 'factory':
    case 'accessor':
      return 'function';
    case 'member':
    case 'holder':
      if (scope.kind === 'local') return 'landmark';
      return scope.kind === 'top' ? 'constant' : 'field';
    case 'action':
    case 'statement':
    case 'annotation':
      return scope.kind === 'list' || scope.kind === 'data' ? 'field' : 'landmark';
    default:
      return 'container';
  }
}
