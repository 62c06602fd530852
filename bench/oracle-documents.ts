// Oracles for GraphQL and for markup: graphql-js, parse5, xmldom, and tree-sitter for the scripts of components.
import { grammarOf, scriptOracle } from './oracle-forms.ts';
import { library } from './tools.ts';
import { type Node, withTree } from './tree-sitter.ts';

interface GraphqlNode {
  readonly name?: { value: string; loc: { startToken: { line: number } } };
  readonly fields?: readonly GraphqlNode[];
}

/** Types and operations, and the fields of Query, Mutation and Subscription. */
function graphql(text: string): number[] {
  const { definitions } = library<{ parse(text: string): { definitions: GraphqlNode[] } }>('graphql@16.11.0').parse(
    text,
  );
  return definitions
    .flatMap((node) => [
      node,
      ...((/^(?:Query|Mutation|Subscription)$/.test(node.name?.value ?? '') && node.fields) || []),
    ])
    .flatMap(({ name }) => name?.loc.startToken.line ?? []);
}

interface HtmlNode {
  readonly nodeName: string;
  readonly value?: string;
  readonly childNodes?: readonly HtmlNode[];
  readonly sourceCodeLocation?: { startLine: number };
}

const descendants = (node: HtmlNode): HtmlNode[] => [node, ...(node.childNodes ?? []).flatMap(descendants)];

/** `h1` to `h3`, at the line where the text starts. */
function html(text: string): number[] {
  const { parse } = library<{ parse(text: string, options: object): HtmlNode }>('parse5@7.3.0');
  const headings = descendants(parse(text, { sourceCodeLocationInfo: true })).filter(({ nodeName }) =>
    /^h[1-3]$/.test(nodeName),
  );
  return headings.flatMap((heading) => {
    const { value, sourceCodeLocation } = descendants(heading).find((node) => node.value?.trim()) ?? {};
    if (!value || !sourceCodeLocation) return [];
    return sourceCodeLocation.startLine + value.slice(0, value.search(/\S/)).split('\n').length - 1;
  });
}

interface XmlElement {
  readonly tagName: string;
  readonly lineNumber: number;
  readonly parentNode: unknown;
  getElementsByTagName(name: string): Iterable<XmlElement>;
}

/** The root's children, each `artifactId` and each `Target`. */
function xml(text: string): number[] {
  type Xmldom = {
    DOMParser: new (
      options: object,
    ) => { parseFromString(text: string, type: string): { documentElement: XmlElement } };
  };
  const { DOMParser } = library<Xmldom>('@xmldom/xmldom@0.9.8');
  const root = new DOMParser({ onError() {} }).parseFromString(text, 'text/xml').documentElement;
  return [...root.getElementsByTagName('*')]
    .filter(({ tagName, parentNode }) => parentNode === root || tagName === 'artifactId' || tagName === 'Target')
    .map(({ lineNumber }) => lineNumber);
}

/** Each script, after as many empty lines as stand above it in the file. */
function scriptsUnder(node: Node): string[] {
  const isScript =
    node.type === 'frontmatter_js_block' || (node.type === 'raw_text' && node.parent?.type === 'script_element');
  return isScript ? ['\n'.repeat(node.startPosition.row) + node.text] : node.namedChildren.flatMap(scriptsUnder);
}

const component = (name: string) => async (text: string) => {
  const lines: number[] = [];
  for (const script of await withTree(grammarOf(name), text, scriptsUnder)) lines.push(...(await scriptOracle(script)));
  return lines;
};

export const DOCUMENT_ORACLES = {
  graphql,
  html,
  xml,
  vue: component('vue'),
  svelte: component('svelte'),
  astro: component('astro'),
};
