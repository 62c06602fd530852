// What a command line is taken to do.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { intentOf as intentAt } from '../src/shell/intent.ts';

const intentOf = (line) => intentAt(line, '/p', '/home');
const fromProject = (paths) => paths.map((path) => path.replace('/p/', '')).join();

describe('a command line', () => {
  const printed = {
    'cat a.ts': 'a.ts',
    'ls; /bin/cat -n "a b.ts" \'c d\' e\\ f 2>/dev/null && nl g 2>&1': 'a b.ts,c d,e f,g',
    'cd x && cd ./y; cat a /b': 'x/y/a,/b',
    'cat < a': 'a',
    'for f in a b; do cat "$f"; done': 'a,b',
    'if true; then LANG=C cat a; fi # cat b': 'a',
    "cat <<'EOF'\ncat b\nEOF\ncat a": 'a',
    'cat a | head -999': '',
    'timeout 5 cat a.log; xargs cat b; sudo cat c': 'c',
    'cat a > b': '',
    'cat a >> b': '',
    '(cat a; cat b) | wc; cat c': 'c',
    '{ cat a; } > b': '',
    'for f in a; do cat $f; done | less': '',
    'echo $(cat a) `cat b`; diff <(cat c) d': '',
    'x=$(cat a); (cat b)': 'b',
    'sed -n 1,999p a': '',
  };
  for (const [line, expected] of Object.entries(printed)) {
    it(`${JSON.stringify(line)} prints whole: ${expected}`, () => {
      assert.equal(
        fromProject(intentOf(line).prints.flatMap(({ path, extent }) => (extent === 'whole' ? path : []))),
        expected,
      );
    });
  }

  const overwritten = {
    "cd x; echo '> q' >a 2>&1 >>r 2>/dev/null; cat >| 'b c' <<E\n> s\nE\nls | tee d | tee -a t; [ 1 -gt 2 ]":
      'x/a,x/b c,x/d',
    'echo > ~/a; echo > "~"/b; cd; ls &> c; ls 2> d >& e >&2': '/home/a,~/b,/home/c,/home/d,/home/e',
    '(cd sub && ls); echo x > a': 'a',
    'cd sub | cat; cd sub & echo > a; f() { cd sub; echo > b; }; echo > c': 'a,c',
    '{ cd sub; } > a; echo > b; cd ..; echo > ./c': 'a,sub/b,c',
    'cd sub; cd -; echo > a; cd -; echo > b': 'a,sub/b',
    'pushd sub; echo > a; pushd /q; pushd; echo > b; popd; popd; popd; echo > c': 'sub/a,sub/b,c',
    'cd -; echo > a; cd "$x"; echo > b; echo > /c': '/c',
    "echo > 'routes/$slug.ts' > +server.ts > [id].ts > \\$a > 12": 'routes/$slug.ts,+server.ts,[id].ts,$a,12',
    'echo > $f > "$g.ts" > $(mktemp); for f in a; do echo > "$f"; done': '',
    'sudo -n tee a; timeout 5 env A=1 tee b': 'a,b',
    [`cat > a <<E\n${'line; > b\n'.repeat(20_000)}E\necho > c`]: 'a,c',
  };
  for (const [line, expected] of Object.entries(overwritten))
    it(`${JSON.stringify(line.slice(0, 70))} overwrites: ${expected}`, () =>
      assert.equal(fromProject(intentOf(line).overwrites), expected));

  it('may write files, unless it only looks at them', () => {
    const reading = [
      'ls -a',
      'cd x && cat a | head -3',
      'sed -n 1,9p a',
      'grep -r x . 2>/dev/null',
      'git status; git diff',
      'true',
    ];
    const writing = [
      'cp a b',
      'sed -i s/a/b/ a',
      'sed "w b" a',
      'find . -delete',
      'sort -o a b',
      'git restore a',
      'echo $(./x)',
      'echo "`./x`"',
      'A=$(./x)',
      'cat <(./x)',
      'echo > $f',
      'ls "',
      './test',
    ];
    assert.deepEqual(
      [...reading, ...writing].filter((line) => intentOf(line).writesFiles),
      writing,
    );
  });

  it("gives a search's names and files", () => {
    const searches = (line) => [
      intentOf(line).searched.join(),
      fromProject(intentOf(line).prints.map(({ path }) => path)),
    ];
    assert.deepEqual(searches(String.raw`grep -rn 'def parse\|this\.close(\|^class ' lib`), ['parse,close', 'lib']);
    assert.deepEqual(searches('rg -t js -e one -e two -m3; git grep -nA 3 three a'), ['one,two,three', 'a']);
  });

  it('multiplies out the groups of a pattern, in either syntax', () => {
    const names = (pattern) => intentOf(`grep '${pattern}' a`).searched.join();
    assert.equal(names('skip|function write(Flow|Block)Map|tail'), 'skip,writeFlowMap,writeBlockMap,tail');
    assert.equal(names(String.raw`write\(Flow\|Block\)Map\|tail(`), 'writeFlowMap,writeBlockMap,tail');
    assert.equal(names(String.raw`^(?:const|let) (get|set)Name\b`), 'getName,setName');
    assert.equal(names(String.raw`load(All)?\(|save\(All\)\?`), 'loadAll,load,saveAll,save');
    assert.equal(names(String.raw`open(\|close(`), 'open,close');
    assert.ok(names('(aa|bb)'.repeat(200)).split(',').length < 40);
  });

  it('is read without a fault and in bounded work, whatever it repeats', () => {
    const part = fc.constantFrom(
      ...'cat |a |grep |-e |;|&&|\n|(|)|$(|`|\'|"|\\|<<E |>o |{ |} |:;|cd a;|pushd a;|for f in |$f |#'.split('|'),
      '|',
    );
    const stretch = fc.tuple(fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom(1, 1, 30, 3000));
    const check = (stretches) => {
      const { commands, prints, overwrites } = intentOf(
        stretches.map(([parts, times]) => parts.join('').repeat(times)).join(''),
      );
      const words = commands.flatMap((command) => [command, ...command.args, ...command.overwrites]);
      assert.ok(words.length <= 2000 && prints.length <= 200 && overwrites.length <= 1000, `${words.length}`);
    };
    check([
      [['{ '], 1],
      [[':;'], 8000],
      [[' } '], 1],
      [['>o '], 6000],
    ]);
    fc.assert(fc.property(fc.array(stretch, { maxLength: 5 }), check), { seed: 1, numRuns: 200 });
  });
});
