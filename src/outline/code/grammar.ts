// What the walker needs to know of a programming language: where a statement ends, and what it declares.
import type { Place } from '../outline.ts';
import type { Group, Layout } from '../scan/layout.ts';
import type { Syntax } from '../scan/lexicon.ts';
import type { Token } from '../scan/tokens.ts';

export interface Scope extends Place {
  /** A `list` holds fields or variants, and `data` the entries of a literal or the arguments of a call. */
  readonly kind: 'top' | 'type' | 'list' | 'data' | 'local';
  /**
   * What is wanted besides definitions: constants and fields (`members`), every statement (`entries`),
   * a sample of a long literal (`rows`), or only the statements that head a stretch of lines (`landmarks`).
   */
  readonly wants: 'members' | 'entries' | 'rows' | 'landmarks';
  /** The keyword that each statement stands under, as in Go's `const (`. */
  readonly keyword: string;
}

export interface Statement {
  readonly layout: Layout;
  readonly scope: Scope;
  /** Never empty. */
  readonly tokens: readonly Token[];
  readonly line: number;
  readonly end: number;
}

export type Role =
  /** Definitions. A function's body is opened only if long; the others always. A record's body is a list. */
  | 'function'
  | 'type'
  | 'record'
  | 'namespace'
  | 'suite'
  /** A function that returns an object literal, as a store's does. The functions of that object are definitions too. */
  | 'factory'
  /** Defines nothing, but is listed with the definitions since a reader must not miss it, like SQL's `DROP`. */
  | 'action'
  /** Shown as a definition if there is one inside it, like a Rust macro call full of items. */
  | 'holder'
  /** The `get` or `set` of a property descriptor. It is not listed, but makes the key that holds it a definition. */
  | 'accessor'
  | 'member'
  | 'import'
  /** Decorators on lines of their own, which belong to the next statement. */
  | 'annotation'
  | 'statement';

export interface Declaration {
  readonly role: Role;
  readonly name?: string;
  /** The line of the name. By default the first. */
  readonly line?: number;
  /** The token that the body starts with, such as `{` or `=`. The signature stops there. */
  readonly opener?: Token;
  /** A further body, which follows the one that `opener` starts. */
  readonly secondBody?: Group;
  /** Where the statement ends, if not where the walker thought. Lines past its tokens are its block. */
  readonly end?: number;
  /** A second name, which follows the body: `typedef struct { … } name`. */
  readonly alias?: Token;
  /** The keyword for the statements of the body. */
  readonly keyword?: string;
  /** Whether a statement is listed however short it is. */
  readonly isLandmark?: boolean;
  /** Further functions that the statement defines, as a chain of routes does. */
  readonly functions?: readonly Part[];
  /** Further holders in the statement of a holder, each with its own `line` and `end`. */
  readonly others?: readonly Declaration[];
}

/** A run of lines inside a statement. */
export interface Part {
  readonly name: string;
  readonly line: number;
  readonly end: number;
}

/** What the lines between a pair of brackets are, when no declaration owns them. */
export type Contents = 'block' | 'module' | 'class' | 'closure' | 'data';

export interface Grammar {
  readonly syntax: Syntax;
  /** Whether the statement that has run from `first` to `last` goes on at `next`. Never, by default. */
  continues?(layout: Layout, first: number, last: number, next: number, scope: Scope): boolean;
  /** Whether the lines indented under the statement are its block. */
  opensBlock?(layout: Layout, first: number, last: number): boolean;
  /** Matches the code of a line that opens a block which `closing` must close. */
  readonly opening?: RegExp;
  /** Sticky. What closes such a block at its own indentation, or with a first group carries it on, as `rescue` does. */
  readonly closing?: RegExp;
  read(statement: Statement): Declaration;
  /** A group `isOwn` if it is one of the statement's tokens, and not inside one. */
  contents?(statement: Statement, group: Group, role: Role, isOwn: boolean): Contents;
  /**
   * Whether the statement at `line` is walked although the function around it is short, like a class that the function
   * returns. The function's body runs from `first` to `last`.
   */
  isNestedDefinition?(layout: Layout, line: number, first: number, last: number): boolean;
  /** The landmarks in a long function that are no statements, such as the parts of a JSX element. */
  landmarksIn?(statement: Statement): readonly Part[];
  /**
   * Which comments document what follows them: `any`, `marked` ones only (`/**`, `///`), or those and `lines` of
   * plain line comments. With `docstring`, a string that opens the body comes first.
   */
  readonly docs: 'any' | 'lines' | 'marked' | 'docstring';
}

export const STATEMENT: Declaration = { role: 'statement' };
export const LANDMARK: Declaration = { role: 'statement', isLandmark: true };
export const IMPORT: Declaration = { role: 'import' };
export const ANNOTATION: Declaration = { role: 'annotation' };

export function declare(role: Role, name: Token, opener?: Token): Declaration {
  return { role, name: name.text, line: name.line, opener };
}

/** A set of space-separated words. */
export function words(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}
