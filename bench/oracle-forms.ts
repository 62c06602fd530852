// Oracles for the languages in which a node's type does not say by itself whether it is a definition.
import { type Grammar, type Node, withTree } from './tree-sitter.ts';

/** A `leaf` is a definition that is not entered, a `holder` one that is, and a `body` holds only local code. */
type Verdict = 'leaf' | 'holder' | 'body' | undefined | false;
type Judge = (node: Node) => Verdict;

export const grammarOf = (name: string): Grammar => ['tree-sitter-wasm@2.0.2', `out/${name}/tree-sitter-${name}.wasm`];
const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;
const is = (node: Node | null | undefined, types: string): boolean => types.split(' ').includes(node?.type ?? '');

function byType(leaves: string, holders = '', bodies = ''): Judge {
  return (node) => (is(node, leaves) && 'leaf') || (is(node, holders) && 'holder') || (is(node, bodies) && 'body');
}

/** A definition that the parser could not read is no evidence either way. */
function linesUnder(node: Node, judge: Judge): number[] {
  const verdict = node.type === 'ERROR' ? 'body' : judge(node);
  const own = (field(node, 'name') ?? node).startPosition.row + 1;
  if (verdict === 'body') return [];
  if (verdict === 'leaf') return node.hasError ? [] : [own];
  const inner = node.namedChildren.flatMap((child) => linesUnder(child, judge));
  return verdict && !node.hasError ? [own, ...inner] : inner;
}

/** `judgeFor` is called once for each text, so that a judge may remember what it has seen. */
function oracle(name: string, judgeFor: () => Judge): (text: string) => Promise<number[]> {
  return (text) => withTree(grammarOf(name), text, (root) => linesUnder(root, judgeFor()));
}

/** Tells whether a name differs from the one before it under the same parent, so that later clauses do not count. */
function firstClauses(): (node: Node, name: string | undefined) => boolean {
  let previous = '';
  return (node, name) => {
    const before = previous;
    previous = `${node.parent?.startPosition.row} ${name}`;
    return previous !== before;
  };
}

function elixir(): Judge {
  const isFirst = firstClauses();
  return (node) => {
    if (node.type === 'unary_operator')
      return /^@(?:typep?|opaque|(?:macro)?callback)\s/.test(node.text) ? 'leaf' : 'body';
    const keyword = node.type === 'call' ? (field(node, 'target')?.text ?? '') : '';
    if (/^(?:def(?:module|protocol|impl)|describe)$/.test(keyword)) return 'holder';
    if (keyword === 'test') return 'leaf';
    if (!/^def(?:p|macrop?|guardp?|delegate)?$/.test(keyword)) return is(node, 'anonymous_function') && 'body';
    return isFirst(node, /^\w+\s+([^\s(,]*)/.exec(node.text)?.[1]) ? 'leaf' : 'body';
  };
}

function haskell(): Judge {
  const isFirst = firstClauses();
  const others = byType(
    'data_type newtype type_synomym type_family data_family',
    'class instance',
    'top_splice header',
  );
  return (node) => {
    if (
      !is(node, 'signature function bind') ||
      !is(node.parent, 'declarations class_declarations instance_declarations')
    ) {
      return others(node);
    }
    const infix = node.namedChildren.find((child) => is(child, 'infix'));
    const name = field(node, 'name') ?? field(node, 'names')?.namedChildren[0] ?? field(infix, 'operator');
    return isFirst(node, name?.text.replace(/[()`]/g, '')) ? 'leaf' : 'body';
  };
}

const lua: Judge = (node) => {
  const values = node.type === 'assignment_statement' ? node.namedChildren.at(-1)?.namedChildren[0] : undefined;
  const isBound = is(
    values ?? (is(node, 'field') ? field(node, 'name') && field(node, 'value') : undefined),
    'function_definition',
  );
  return isBound ? 'leaf' : byType('function_declaration', '', 'function_definition')(node);
};

const r: Judge = (node) => {
  const isAssignment = is(node, 'binary_operator') && /^(?:<<?-|=)$/.test(field(node, 'operator')?.text ?? '');
  const value = isAssignment ? field(node, 'rhs') : is(node, 'argument') && field(node, 'name') && field(node, 'value');
  if (value && is(value, 'function_definition')) return 'leaf';
  const isFormal = is(node, 'call') && /^set(?:Class|Generic|Method)$/.test(field(node, 'function')?.text ?? '');
  if (isFormal) return 'leaf';
  return (
    (is(node, 'function_definition') || (is(node, 'call') && field(node, 'function')?.text === 'test_that')) && 'body'
  );
};

const zig: Judge = (node) => {
  if (is(node, 'function_declaration')) return field(node, 'type')?.text === 'type' ? 'holder' : 'leaf';
  const types = 'struct_declaration enum_declaration union_declaration opaque_declaration error_set_declaration';
  if (is(node, 'variable_declaration') && is(node.namedChildren.at(-1), types)) return 'holder';
  return is(node, 'test_declaration') && 'leaf';
};

const isScriptFunction = (node: Node | undefined): boolean => is(node, 'arrow_function function_expression');
const wrapsFunction = (node: Node | undefined): boolean =>
  is(node, 'call_expression') && (field(node, 'arguments')?.namedChildren.some(isScriptFunction) ?? false);

/** A component's script, where `computed(() => …)` defines as much as a function does. */
export const scriptOracle = oracle('typescript', () => (node) => {
  const value = is(node, 'variable_declarator pair') ? field(node, 'value') : undefined;
  if (isScriptFunction(value) || (is(node, 'variable_declarator') && wrapsFunction(value))) return 'leaf';
  return byType(
    'function_declaration generator_function_declaration method_definition type_alias_declaration enum_declaration',
    'class_declaration interface_declaration',
    'arrow_function function_expression',
  )(node);
});

export const FORM_ORACLES = {
  elixir: oracle('elixir', elixir),
  haskell: oracle('haskell', haskell),
  lua: oracle('lua', () => lua),
  r: oracle('r', () => r),
  zig: oracle('zig', () => zig),
  dart: oracle('dart', () =>
    byType(
      'function_signature getter_signature setter_signature operator_signature constructor_signature type_alias ' +
        'constant_constructor_signature factory_constructor_signature redirecting_factory_constructor_signature',
      'class_definition class_declaration mixin_declaration enum_declaration extension_declaration extension_type_declaration',
      'function_body function_expression',
    ),
  ),
  cmake: oracle('cmake', () => byType('function_def macro_def')),
  make: oracle('make', () => (node) => (/^\.[A-Z]/.test(node.text) ? 'body' : byType('rule define_directive')(node))),
  hcl: oracle('hcl', () => byType('block')),
  perl: oracle('perl', () =>
    byType(
      'subroutine_declaration_statement method_declaration_statement',
      'package_statement class_statement',
      'anonymous_subroutine_expression',
    ),
  ),
  powershell: oracle('powershell', () =>
    byType('function_statement enum_statement class_method_definition', 'class_statement'),
  ),
  prisma: oracle('prisma', () =>
    byType(
      'model_declaration enum_declaration type_declaration view_declaration datasource_declaration generator_declaration',
    ),
  ),
  protobuf: oracle('proto', () => byType('enum rpc', 'message service')),
};
