// The forms that frameworks give to code: stores, tests, routes, components, manifests and migrations.
// A line with "shown" in it must be in the skeleton, and one with "hidden" must not.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { outlineOf } from '../src/outline/languages/registry.ts';
import { spansNamed } from '../src/outline/lookup.ts';
import { Source } from '../src/text/source.ts';
import { cb } from './support/cli.ts';
import { scratch } from './support/scratch.ts';
import { checked, outlined } from './support/skeletons.ts';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('\n');
const body = (count, indent, end = ';') => times(count, () => `${' '.repeat(indent)}hidden()${end}`);

function assertShown(name, text, budget?) {
  for (const ending of ['\n', '\r\n']) {
    const skeleton = checked(name, `${text}\n`.replaceAll('\n', ending), budget).text;
    const missing = text.split('\n').filter((line, i) => /shown/i.test(line) && !skeleton.includes(`${i + 1}│${line}`));
    assert.deepEqual(missing, [], skeleton);
    assert.doesNotMatch(skeleton, /hidden/i);
  }
}

function cases(table) {
  for (const [title, [name, text]] of Object.entries<string[]>(table)) it(title, () => assertShown(name, text));
}

describe('the actions of a store', () => {
  cases({
    'under middleware': [
      'a.ts',
      `export const useShown = create<Cart>()(
  persist((set) => ({
    shownAdd: (row) => {
      hidden();
    },
    shownSave: debounce(async () => {
      hidden();
    }),
    hiddenRows: rows.map((row) => {
      return row;
    }),
  })),
);`,
    ],
    'in a slice with a block': [
      'a.ts',
      'const shownSlice = (set, get) => {\n  hidden();\n  return {\n    shownAdd() {\n      hidden();\n    },\n  };\n};',
    ],
    'in a Pinia setup': [
      'a.js',
      "const useShown = defineStore('cart', () => {\n  function shownAdd() {\n    hidden();\n  }\n});",
    ],
    'as endpoints': [
      'a.ts',
      `const shownApi = createApi({
  endpoints: (build) => ({
    shownCart: build.query<Cart, void>({
      query: () => 'hidden',
    }),
    shownPing: build.mutation({ query: () => 'ping' }),
  }),
});`,
    ],
    'but not the functions of an ordinary short function': [
      'a.ts',
      'const shown = (set, other) => {\n  function hiddenHelper() {\n  }\n};',
    ],
  });
});

describe('the methods of a class that a function returns', () => {
  const mixin = (lines) =>
    `function shown(Base) {\n  hidden();\n  return class extends Base {\n    shownAdd() {\n${body(lines, 6)}\n    }\n  };\n}`;
  cases({
    'in a short function': ['a.js', mixin(2)],
    'in a long function': ['a.js', times(3, () => mixin(118))],
    'from an arrow': [
      'a.ts',
      'const Shown = (Base) =>\n  class extends Base {\n    shownAdd() {\n      hidden();\n    }\n  };',
    ],
    'in Python, only if it is returned': [
      'a.py',
      `def shown(base):
    class Hidden:
        pass
    class Made(base):  # shown
        def shown_add(self):
            hidden()
    return Made`,
    ],
    'in Java': [
      'A.java',
      `class A {\n  Cart shown() {\n    return new Cart() {\n      void shownAdd() {\n${body(40, 8)}\n      }\n    };\n  }\n}`,
    ],
    'in Kotlin': ['a.kt', `fun shown() = object : Cart {\n  override fun shownAdd() {\n${body(40, 4)}\n  }\n}`],
    'in Scala': ['a.scala', `def shown = {\n  new Cart {\n    def shownAdd = {\n${body(40, 6)}\n    }\n  }\n}`],
    'in PHP': [
      'a.php',
      `<?php\nfunction shown() {\n  return new class {\n    function shownAdd() {\n${body(40, 6)}\n    }\n  };\n}`,
    ],
  });
});

describe('test titles', () => {
  cases({
    Ginkgo: [
      'a.go',
      `var _ = ginkgo.Describe("shown", func() {
	When("shown", Ordered, func() {
		FIt("shown", func() {
			hidden()
		})
	})
	DescribeTable("shown", func(a int) {
		hidden()
	},
		Entry("shown", 1),
	)
})`,
    ],
    'subtests of a short Go test': [
      'a.go',
      'func TestShown(t *testing.T) {\n\thidden()\n\tt.Run("shown", func(t *testing.T) {\n\t\thidden()\n\t})\n}',
    ],
    Kotest: [
      'a.kt',
      `class Shown : BehaviorSpec(
  {
    Given("shown") {
      \`when\`("shown") {
        then("shown").config(enabled = false) {
          hidden()
        }
      }
      when (hidden) {
      }
    }
  }
)
class \`Shown too\` : FreeSpec({
  "shown" - {
    "shown" { check() }
  }
}) {
  class ShownHelper
}
class ShownAsWell : FunSpec() {
  init {
    test("shown") {
      hidden()
    }
  }
}`,
    ],
    Quick: [
      'a.swift',
      'class A: QuickSpec {\n  override class func spec() {\n    describe("shown") {\n      it("shown") {\n        hidden()\n      }\n    }\n  }\n}',
    ],
    Pest: ['a.php', "<?php\ndescribe('shown', function () {\n  it('shown', function () {\n    hidden();\n  });\n});"],
    Catch2: ['a.cpp', 'TEST_CASE("shown") {\n  hidden();\n  SECTION("shown") {\n    hidden();\n  }\n}'],
  });
});

describe('routes', () => {
  cases({
    'in PHP': [
      'a.php',
      `<?php
Route::middleware('shown')->group(function () {
  Route::get('shown', function () {
    hidden();
  })->name('cart');
  Route::post('shown', [Cart::class, 'add']);
});
Artisan::command('shown', function () {
  hidden();
});`,
    ],
    'chained in Express and Hono': [
      'a.js',
      `router
  .route('/shown')
  .get(shown)
  .put(async (shown) => {
    hidden();
  });
router.get('/shown', handler);
cache.get('/hidden');
const app = new Hono()
  .post('/shown', (c) => {
    hidden();
  });`,
    ],
    'in Sinatra': ['a.rb', "get '/shown' do\n  hidden\nend\nget 'hidden', params: {\n  a: 1\n}"],
    'in C#': ['a.cs', 'app.MapGet("/shown", () =>\n{\n  hidden();\n});'],
  });
});

describe('a function that is most of the file', () => {
  it('shows its hooks, and the top parts of its JSX with what names them', () => {
    const panel = (i) =>
      `      <ShownPanel\n        open\n        title="shown ${i}"\n      >\n${times(30, () => '        <Hidden />')}\n      </Panel>`;
    assertShown(
      'a.tsx',
      `function Page() {
  const [shown, setShown] = React.useState(0);
  const hiddenSum = 1;
  useShownEffect(() => {
    hidden();
  });
  return (
    <ShownLayout>
${times(4, panel)}
      {/* Shown footer */}
      {shown && (
${times(9, () => '        <Hidden />')}
      )}
    </Layout>
  );
}`,
    );
  });

  const chain = (i) => `  if (shown${i}) {\n${body(4, 4)}\n  } else if (shown) {\n${body(4, 4)}\n  }`;
  const main = `void main() {\n${times(12, chain)}\n  switch (shown) {\n  case SHOWN:\n    hidden();\n  default:\n    break;\n  }\n}`;
  cases({
    'shows its branches in C': ['a.c', main],
    'and in Python': [
      'a.py',
      `def main():\n${times(13, () => `  if shown:\n${body(4, 4, '')}\n  elif shown:\n${body(4, 4, '')}`)}`,
    ],
    'and the arms of a match': [
      'a.rs',
      `fn main() {\n  match shown {\n${times(15, () => `    A => 1,\n    Shown => {\n${body(6, 6)}\n    }`)}\n  }\n}`,
    ],
  });

  it('is the only one whose short branches are shown', () => {
    assert.doesNotMatch(
      checked(
        'a.c',
        times(3, () => main),
      ).text,
      /if \(/,
    );
  });

  it('shows its longest branches when not all fit', () => {
    const text = `void main() {\n${times(60, () => `  if (a) {\n${times(4, () => '    a();')}\n  }`)}\n  if (shown) {\n${body(40, 4)}\n  }\n}`;
    assertShown('a.c', text, { maxLines: 12, maxBytes: 10_000 });
  });
});

describe('YAML and JSON', () => {
  it('give each Kubernetes object its kind and name ahead of its other keys', () => {
    const object = (i) => `---\napiVersion: v1\nkind: Shown\nmetadata:\n  uid: 1\n  name: shown-${i}\nspec:\n  size: 1`;
    assertShown('a.yaml', times(20, object), { maxLines: 85, maxBytes: 10_000 });
  });

  const task = (indent) => (i) => `${indent}- name: shown ${i}\n${indent}  run: ${i ? 'hidden' : 'make'}`;
  cases({
    'name each task': ['a.yml', times(20, task(''))],
    'name each step, and the tasks of a block': [
      'a.yml',
      `steps:\n${times(20, task('  '))}\n  - run:\n      name: shown\n  - name: shown\n    block:\n${times(20, task('      '))}`,
    ],
    'leave a list of mere data to its first record': [
      'a.yml',
      `env:\n${times(20, (i) => `  - name: ${i ? 'hidden' : 'shown'}\n    value: 1`)}`,
    ],
    'name each task in JSON': [
      'a.json',
      JSON.stringify({ tasks: Array.from({ length: 20 }, () => ({ type: 'shell', label: 'shown' })) }, null, 2),
    ],
  });
});

describe('SQL', () => {
  cases({
    'shows what changes or destroys': [
      'a.sql',
      `DROP TABLE IF EXISTS shown;
delete from shown
  where hidden;
TRUNCATE shown;
SELECT hidden FROM a FOR UPDATE;
WITH old AS (SELECT 1)
UPDATE shown
SET hidden = 1;
ALTER TABLE shown
  ADD COLUMN a int,
  DROP COLUMN shown;`,
    ],
    'shows where the rows of each table start': [
      'a.sql',
      `COPY shown (id) FROM stdin;
DROP hidden
\\.
COPY shown_too (id) FROM stdin;
\\.
INSERT INTO a VALUES ('shown');
INSERT INTO a VALUES ('hidden');
INSERT INTO ab VALUES ('shown');`,
    ],
    'needs no semicolons': ['a.sql', 'UPDATE shown SET a = 1\nDELETE FROM shown\nGO'],
  });

  it('puts what is created first when not everything fits', () => {
    const text = `${times(300, (i) => `DROP TABLE t${i};`)}\n${times(20, (i) => `CREATE TABLE shown${i} ();`)}`;
    assertShown('a.sql', text, { maxLines: 40, maxBytes: 10_000 });
  });
});

describe('a lookup finds what a skeleton shows', () => {
  const files = {
    'a.rb': [
      'class Cart\n  class << self\n    def build\n    end\n  end\n  def build; end\n  define_method(:sum) do\n  end\n  attr_reader :rows, :size\nend',
      { 'Cart.build': '3-4,6-6', sum: '7-8', size: '9-9' },
    ],
    'a.cs': [
      'class Sum {\n  public static Sum operator +(Sum a, Sum b) => a;\n  public static bool operator ==(Sum a, Sum b) => true;\n}',
      { 'operator+': '2-2', 'Sum.operator ==': '3-3' },
    ],
    'a.cpp': ['int Sum::operator()(int a) {\n}\nTEST(Cart, Adds) {\n}', { 'operator()': '1-2', 'Cart.Adds': '3-4' }],
    'a.ts': [
      "const api = make({\n  endpoints: (b) => ({\n    cart: b.query({}),\n  }),\n});\nconst { a, b: c } = d;\nA.prototype.add = () => {};\napp\n  .route('/x')\n  .get(f);",
      { 'api.cart': '3-3', c: '6-6', 'A.prototype.add': '7-7', 'add()': '7-7', '/x': '9-10', 'other.cart': '' },
    ],
    'a.kt': ['class Cart {\n  companion object {\n    fun build() = 1\n  }\n}', { 'Cart.build': '3-3' }],
    'a.lua': ['function Shelf:add()\nend', { 'Shelf:add': '1-2', 'Shelf.add': '1-2' }],
    'a.ex': ['defmodule A do\n  @doc """\n  Adds.\n  """\n  def add, do: 1\nend', { add: '2-5' }],
    'a.swift': ['func += (a: Sum, b: Sum) {\n}', { '+=': '1-2' }],
    'a.rs': ['struct Cart {\n  pub rows: u8,\n}', { 'Cart.rows': '2-2', 'Cart<T>': '1-3' }],
    'a.m': ['@implementation A\n- (void)add:(int)a to:(int)b {\n}\n@end', { 'add:to:': '2-3' }],
    'a.css': ['.a, .b,\nul li.c {\n}', { '.a': '1-3', 'ul li.c': '1-3' }],
    'a.php': ['<?php\nnamespace A\\B {\n}\nnamespace {\nfunction add() {\n}\n}', { 'A\\B': '2-3', add: '5-6' }],
    'a.scala': ['def <(a: Int) = 1\ndef size_=(a: Int) = 1', { '<': '1-1', 'size_=': '2-2' }],
    'b.cs': ['namespace Shop.Carts {\n}', { 'Shop.Carts': '1-2' }],
    'a.yaml': ['a: 1\n---\nkind: Pod\nmetadata:\n  name: web\nspec: {}', { web: '3-6', 'Pod.web': '3-6', spec: '6-6' }],
    'a.sql': ['CREATE TABLE a ();\nSELECT 1;\nDROP TABLE a;\nDROP TABLE b;', { a: '1-1', b: '4-4' }],
  };
  for (const [file, [text, expected]] of Object.entries<[string, object]>(files as never)) {
    it(file, () => {
      const outline = outlined(file, new Source(text));
      const linesOf = (name) => spansNamed(outline, name).map(({ first, last }) => `${first}-${last}`);
      assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, linesOf(name).join()])), expected);
    });
  }
});

it("reads a range in a marker's notation, unless only a heading has that name", () => {
  const cwd = scratch({ 'a.md': 'one\ntwo\nthree\n# 2023-2024\n' });
  const read = (what) => cb(['read', 'a.md', what], { cwd });
  assert.equal(read('2-3').stdout, '2│two\n3│three\n');
  assert.equal(read('(4-9)').stdout, '4│# 2023-2024\n');
  assert.equal(read('2023-2024').stdout, '4│# 2023-2024\n');
  assert.match(read('3-2').stderr, /ends before it starts/);
  assert.match(read('8-9').stderr, /has 4 lines, so no line 8/);
});

it('ends the entries of a script that is never closed inside the page', async () => {
  const { definitions, members } = await outlineOf('a.vue', new Source('<script>p=`\n'));
  assert.deepEqual([...new Set([...definitions, ...members].map(({ end }) => end))], [1]);
});

it('finds the functions of an object and of a list of variables in comma-first style', () => {
  const value = 'function () {\n    return 1;\n  }';
  const text = `var a = 1\n  , b = ${value}\n  , c = ${value};\nX.prototype = {\n  d: ${value}\n, e: ${value}\n  , f() {\n  }\n};\n`;
  const { definitions } = outlined('a.js', new Source(text));
  assert.deepEqual(
    definitions.flatMap(({ kind, name, line, end }) => (kind === 'function' ? `${name} ${line}-${end}` : [])),
    ['b 2-4', 'c 5-7', 'd 9-11', 'e 12-14', 'f 15-16'],
  );
});
