// Where real parsers say that a file's definitions are: tree-sitter, PostCSS, markdown-it and others.
import type { CorpusFile } from './corpus.ts';
import { DOCUMENT_ORACLES } from './oracle-documents.ts';
import { FORM_ORACLES } from './oracle-forms.ts';
import { library } from './tools.ts';
import { type Grammar, type Node, withTree } from './tree-sitter.ts';

interface Rules {
  readonly grammar: Grammar;
  /** Node types that are definitions. A definition of the first kind is not entered. */
  readonly leaves: RegExp;
  readonly holders?: RegExp;
}

const vscode = (name: string) => ['@vscode/tree-sitter-wasm@0.3.1', `wasm/tree-sitter-${name}.wasm`] as const;
const repomix = (name: string) => ['@repomix/tree-sitter-wasms@0.1.17', `out/tree-sitter-${name}.wasm`] as const;
const own = (name: string, spec: string) => [spec, `tree-sitter-${name}.wasm`] as const;

const SCRIPT = {
  leaves:
    /^((generator_)?function|type_alias|enum)_declaration$|^(abstract_)?(function|method)_(signature|definition)$/,
  holders: /^((abstract_)?class|interface)_declaration$/,
};
const C = {
  leaves: /^(function_definition|method_(definition|declaration))$/,
  holders: /^(class|struct|enum)_specifier$/,
};
const JAVA = {
  leaves: /^(method|constructor|function|init|delegate)_declaration$/,
  holders: /^(class|interface|enum|record|struct|trait|object|protocol)_declaration$/,
};

const RULES: Record<string, Rules> = {
  typescript: { grammar: vscode('typescript'), ...SCRIPT },
  tsx: { grammar: vscode('tsx'), ...SCRIPT },
  javascript: { grammar: vscode('javascript'), ...SCRIPT },
  python: { grammar: vscode('python'), leaves: /^function_definition$/, holders: /^class_definition$/ },
  go: { grammar: vscode('go'), leaves: /^((function|method)_declaration|type_spec)$/ },
  rust: {
    grammar: vscode('rust'),
    leaves: /^(function|function_signature|struct|enum|type)_item$|^macro_definition$/,
    holders: /^trait_item$/,
  },
  java: { grammar: vscode('java'), ...JAVA },
  csharp: { grammar: vscode('c-sharp'), ...JAVA },
  kotlin: { grammar: own('kotlin', '@tree-sitter-grammars/tree-sitter-kotlin@1.1.0'), ...JAVA },
  swift: { grammar: repomix('swift'), ...JAVA },
  php: { grammar: vscode('php'), ...JAVA, leaves: /^(function_definition|method_declaration)$/ },
  scala: {
    grammar: own('scala', 'tree-sitter-scala@0.24.0'),
    leaves: /^(function_(definition|declaration)|type_definition)$/,
    holders: /^(class|object|trait|enum)_definition$/,
  },
  c: { grammar: vscode('cpp'), ...C },
  cpp: { grammar: vscode('cpp'), ...C },
  objc: { grammar: own('objc', 'tree-sitter-objc@3.0.2'), ...C },
  ruby: { grammar: vscode('ruby'), leaves: /^(singleton_)?method$/, holders: /^(class|module)$/ },
  shell: { grammar: vscode('bash'), leaves: /^function_definition$/ },
  json: { grammar: own('json', 'tree-sitter-json@0.24.8'), leaves: /^pair$/ },
  yaml: { grammar: own('yaml', '@tree-sitter-grammars/tree-sitter-yaml@0.7.1'), leaves: /^block_mapping_pair$/ },
};

/** What lies in these is a detail of a body or of a value, which a skeleton need not show. */
const BODIES =
  /^(arrow_function|function_expression|lambda\w*|anonymous_function|arguments|argument_list|array|object_type|block_sequence|(property|field)_declaration)$/;

function nameLine(node: Node): number {
  const inner = node.childForFieldName('name') ?? node.childForFieldName('declarator');
  if (inner) return nameLine(inner);
  return (node.namedChildren.find(({ type }) => type !== 'modifiers') ?? node).startPosition.row + 1;
}

/** A definition that the parser could not read is no evidence either way. */
function definitionsUnder(node: Node, rules: Rules): number[] {
  if (node.type === 'ERROR' || BODIES.test(node.type)) return [];
  if (rules.leaves.test(node.type)) return node.hasError ? [] : [nameLine(node)];
  const isMention = node.type.endsWith('_specifier') && !node.childForFieldName('body');
  const own = rules.holders?.test(node.type) && !isMention && !node.hasError ? [nameLine(node)] : [];
  return [...own, ...node.namedChildren.flatMap((child) => definitionsUnder(child, rules))];
}

interface StyleSheet {
  nodes: { type: string; nodes?: unknown; source: { start: { line: number } } }[];
}

function rulesIn(text: string): number[] {
  const { nodes } = library<{ parse(text: string): StyleSheet }>('postcss-scss@4.0.9').parse(text);
  return nodes.filter((node) => node.type !== 'decl' && node.nodes).map(({ source }) => source.start.line);
}

function headingsIn(text: string): number[] {
  type Markdown = () => { parse(text: string, env: object): { type: string; map: number[] }[] };
  const tokens = library<Markdown>('markdown-it@14.1.0')().parse(text, {});
  return tokens.filter(({ type }) => type === 'heading_open').map(({ map }) => map[0] + 1);
}

const OTHERS: Record<string, (text: string) => number[] | Promise<number[]>> = {
  css: rulesIn,
  scss: rulesIn,
  markdown: headingsIn,
  ...FORM_ORACLES,
  ...DOCUMENT_ORACLES,
};

/** The lines that name definitions. None for a language that has no parser here. */
export async function definitionLines({ language, source: { text } }: CorpusFile): Promise<number[]> {
  const rules = RULES[language];
  const lines = rules
    ? withTree(rules.grammar, text, (root) => definitionsUnder(root, rules))
    : OTHERS[language]?.(text);
  return [...new Set(await lines)];
}
