// Parses a text with a tree-sitter grammar from npm.
import { join } from 'node:path';
import { library, npmPackage } from './tools.ts';

export interface Node {
  readonly type: string;
  readonly text: string;
  readonly hasError: boolean;
  readonly startPosition: { row: number };
  readonly parent: Node | null;
  readonly namedChildren: readonly Node[];
  childForFieldName(name: string): Node | null;
}

interface TreeSitter {
  Parser: { init(): Promise<void>; new (): Parser };
  Language: { load(path: string): Promise<unknown> };
}

interface Parser {
  setLanguage(language: unknown): Parser;
  parse(text: string): { rootNode: Node; delete(): void };
}

/** An npm package, and the path of the grammar in it. */
export type Grammar = readonly [string, string];

const parsers = new Map<string, Parser>();

async function parserFor([spec, path]: Grammar): Promise<Parser> {
  const { Parser, Language } = library<TreeSitter>('web-tree-sitter@0.27.2');
  await Parser.init();
  const parser = parsers.get(path) ?? new Parser().setLanguage(await Language.load(join(npmPackage(spec), path)));
  parsers.set(path, parser);
  return parser;
}

/** The tree is freed once `read` returns. */
export async function withTree<Result>(grammar: Grammar, text: string, read: (root: Node) => Result): Promise<Result> {
  const tree = (await parserFor(grammar)).parse(text);
  const result = read(tree.rootNode);
  tree.delete();
  return result;
}
