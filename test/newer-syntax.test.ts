// Newer and rarer forms of definition. Each word that starts with "shown" is in the skeleton and is found by its name.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { spansNamed } from '../src/outline/lookup.ts';
import { Source } from '../src/text/source.ts';
import { checked, outlined } from './support/skeletons.ts';

const BODY = '{\n    hidden();\n  }';

const FORMS = {
  'Fare.java': `enum Fare {
  SHOWN_A {
    int shownA() ${BODY}
  }, SHOWN_B(() -> ${BODY}) {
    int shownB() ${BODY}
  },
  @Old
  shownLower(3)
  {
    int shownC() ${BODY}
  };
  Fare() ${BODY}
}
class Orders {
  static ${BODY}
  static final Order SHOWN_ORDER = new Order() {
    ${BODY}
    public int shownCompare() ${BODY}
  };
}`,
  'fare.kt': `context(tx: Tx)
fun shownAbove() ${BODY}
@Old context(_: Clock) private fun <T> T?.shownAhead() ${BODY}
context(clock: Clock) val shownToday = $$"\${"
enum class Fare {
  SHOWN_A(1) {
    override fun shownA() ${BODY}
  };
  fun shownB() ${BODY}
}
class Till {
  companion {
    val shownLimit = 1
  }
  val shownOrder = object : Order {
    override fun shownCompare() ${BODY}
  }
}`,
  'Fare.groovy': `enum Fare {\n  ADULT(2) {\n    int shownPrice() {\n      hidden()\n    }\n  }\n}`,
  'crates.cs': `#!/usr/bin/env dotnet
#:package Depot@1.0
using ShownPoint = (int X, int Y);
static class Crates {
  extension<T>(List<T> rows) where T : Crate {
    public bool ShownEmpty => true;
    public T ShownHeaviest() ${BODY}
  }
}
public union ShownLoad(Crate, Sack) {
  public int ShownWeigh() ${BODY}
}`,
  'bits.c': `typeof_unqual(x) shown_a(int) ${BODY}
_BitInt(WIDTH) shown_b(void) ${BODY}
int shown_c [[gnu::cold]] (int a) ${BODY}`,
  'cart.cppm': `export {
  int shown_a() ${BODY}
}
export extern "C++" {
  void shown_b();
}
export using ShownId = int;
export template <class T>
concept ShownSized = requires(T a) ${BODY};
template <class T>
  requires is_small<T>::value && (sizeof(T) > 1) or fits<T>
struct ShownBox trivially_relocatable_if_eligible {
  template <class U> requires requires (U u) { u.size(); }
  void shown_put(U u) ${BODY}
};`,
  'ffi.rs': `unsafe extern "C" {
  pub safe static SHOWN_A: i32;
  pub unsafe static mut SHOWN_B: i32;
}
pub gen fn shown_rows() -> u8 ${BODY}
fn r#shown_raw() ${BODY}
const _: () = {
  const impl<T> Sized for ShownBox<T> {
    fn shown_size() ${BODY}
  }
};`,
  'Cart.swift': `@Test func \`shownRawName\`() ${BODY}
#Preview("shownEmpty") ${BODY}
nonisolated(nonsending) func shownRun() async throws(Jam) ${BODY}`,
  'Cart.php': `<?php
class Cart {
  final public const ?int SHOWN_LIMIT = 1;
  public private(set) array $shownRows = [] {
    get ${BODY}
  }
}`,
  'Caches.java': `enum Caches {
  NEAR(new Loader() {
    int shownA() ${BODY}
  });
  final Cache far = Cache.of(
    1,
    new Loader<K>() {
      int shownB() ${BODY}
    });
  final Loader own = new Loader() {
    int shownSize = 1;
    int shownC() ${BODY}
  };
}`,
  'caches.kt': `val near by lazy {
  object : Loader {
    override fun shownA() ${BODY}
  }
}
val far = cacheOf(
  object : Loader {
    override fun shownB() ${BODY}
  },
)`,
  'caches.scala': `val near = new Loader:\n  def shownA = 1\nval far = cacheOf(new Loader {\n  def shownB = ${BODY}\n})`,
  'tag.js': `customElements.define('a-b', class extends Mixin(Base) {
  shownA() ${BODY}
});
export default new (class {
  shownB() ${BODY}
})();`,
  'Pairs.cs': `partial class Pairs {
  public required (int A, int B) ShownA { get; init; }
  public partial (int A, int B)? ShownB() ${BODY}
  static extern (int A, int B) ShownC();
}`,
  'tags.cpp': 'struct [[=tag{1}]] SHOWN_A {\n  int a;\n};\ntypedef decltype(a + b) shown_b;',
  'sealed.rs': `trait Sealed {\n  final fn shown_a() ${BODY}\n}`,
  'Fares.swift': `@Shop::Traced func shownA() ${BODY}
precedencegroup ShownOrder {
}
enum Fare {
  case adult(Int, Int), shownChild
}`,
  'cart.rb':
    'class Cart\n  private attr_reader :shown_rows\n  abstract def shown_total\n    hidden\n  end\n  def shown_size = 1\nend',
  'cart.ts': `using shownLock = lock();\nawait using shownFile = open();\nclass Cart {\n  accessor shownRows = [];\n}`,
  'cart.py': 'type ShownRows[T = int] = list[T]\ndef shown_first[T, *Ts](rows):\n    hidden(t"{rows["a"]}")',
  'cart.go': `type ShownSet[T comparable] = map[T]bool\nfunc (s Set[T]) ShownMap[U any]() ${BODY}`,
};

for (const [file, text] of Object.entries(FORMS)) {
  it(file, () => {
    for (const ending of ['\n', '\r\n']) {
      const saved = `${text}\n`.replaceAll('\n', ending);
      const skeleton = checked(file, saved).text;
      const outline = outlined(file, new Source(saved));
      assert.doesNotMatch(skeleton, /│ *hidden/);
      for (const [index, line] of text.split('\n').entries()) {
        const name = /\bshown\w+/i.exec(line)?.[0];
        if (!name) continue;
        assert.ok(skeleton.includes(`${index + 1}│${line}`), `${name} is not shown`);
        const spans = spansNamed(outline, name);
        assert.ok(
          spans.some(({ first, last }) => first <= index + 1 && index < last),
          `${name} is not found`,
        );
      }
    }
  });
}

it('reads a definition with its clause, and a method by its enum constant or its symbol', () => {
  const spansOf = (file, name, text = FORMS[file]) => spansNamed(outlined(file, new Source(text)), name);
  assert.deepEqual(spansOf('fare.kt', 'shownAbove'), [{ first: 1, last: 4 }]);
  assert.deepEqual(spansOf('Fare.java', 'SHOWN_B.shownB'), [{ first: 9, last: 11 }]);
  assert.deepEqual(spansOf('a.swift', '<*>', 'func <*> (a: A, b: A) {}'), [{ first: 1, last: 1 }]);
  assert.deepEqual(spansOf('a.ts', 'A[Symbol.dispose]', 'class A {\n  [Symbol.dispose]() {}\n}'), [
    { first: 2, last: 2 },
  ]);
});
