import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import ts from 'typescript';
import { documentedPartOf } from '../support/api/documented.js';
import { compile, entryFiles, entryNames, manifestNames } from '../support/api/published.js';
import { lossesSince, reportOf } from '../support/api/report.js';
import { releasesWith } from '../support/releases.js';

describe('the API', () => {
  const files = entryFiles();
  const consumers = releasesWith('consumer.ts').map(([, file]) => file);
  const program = compile([...Object.values(files), ...consumers]);

  for (const [release, file] of releasesWith('names.txt')) {
    it(`keeps every entry, attribute, property, method, event, part, slot and CSS property of ${release}`, () => {
      const names = new Set([...entryNames().map((entry) => `exports ${entry}`), ...manifestNames()]);
      const pinned = readFileSync(file, 'utf8').trim().split('\n');
      assert.deepEqual(
        pinned.filter((name) => !names.has(name)),
        [],
      );
    });
  }

  for (const [release, file] of releasesWith('types.json')) {
    it(`keeps every documented type of ${release}`, () => {
      const losses = lossesSince(JSON.parse(readFileSync(file, 'utf8')), program, files);
      assert.equal(losses.length, 0, losses.join('\n'));
    });
  }

  it('compiles the programs that were written against earlier releases', () => {
    const host = ts.createCompilerHost(program.getCompilerOptions());
    const errors = ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);
    assert.ok(!errors, errors);
  });
});

describe('the comparison of published types', () => {
  const RELEASED = `
    type Reason = 'api' | 'player';
    declare class Base { pause(reason?: Reason): void; }
    export declare class Game extends Base {
      speed: number;
      get state(): { score: number; best?: number };
      onKey(key: string): boolean;
      protected hook(): void;
      model: number;
    }
    interface Detail { game: string }
    interface Other { run: string }
    export declare function ending(): Detail;
    export declare function create(options: { seed?: number }): Promise<Game>;`;

  const BREAKS = [
    ['export declare function create', 'declare function create', '.: typeof create is gone'],
    ['onKey(key: string): boolean;', '', 'Game.onKey is gone'],
    ['reason?: Reason', '', 'Game.pause(parameter 1) is gone'],
    ['reason?: Reason', 'reason: Reason', 'Game.pause needs 1 arguments, not 0'],
    [" | 'player'", '', 'Game.pause(parameter 1) no longer allows "player"'],
    ['key: string', "key: 'a'", 'Game.onKey(parameter 1) was string and is "a"'],
    ['(key: string', "<Key extends 'b'>(key: Key", 'Game.onKey(parameter 1) was string and is "b"'],
    ['best?: number', '', 'Game.state.best is gone'],
    ['score: number', 'score: number | null', 'Game.state.score may now be null'],
    ['speed:', 'readonly speed:', 'Game.speed has become readonly'],
    ['speed:', 'protected speed:', 'Game.speed has become protected'],
    ['seed?:', 'seed:', 'create(parameter 1).seed is no longer optional'],
    ['(): Detail;', '(): Other & ({ a: 1 } | { a: 2 });', 'ending().game is gone'],
    ['Promise<Game>', 'Promise<void>', 'create()[] was an object and is void'],
  ];

  const ADDITIONS = [
    ['speed: number;', 'speed: number; stop(): void;'],
    ['protected hook(): void;', ''],
    ['model: number;', ''],
    ['score: number', 'score: number; rules: number'],
    ["'player'", "'player' | 'blur'"],
    ['key: string', 'key: string | null, repeat?: boolean'],
    ['(key: string', '<Key extends string>(key: Key'],
    ['(): Detail;', "(): Detail & ({ game: 'a' } | { game: 'b' });"],
    [/Base|Reason/g, 'Other$&'],
    [/\{ pause(.*) \}\n(.*)/, '{}\n$2 pause$1'],
  ];

  const folder = mkdtempSync(join(tmpdir(), 'arcade-api-'));
  after(() => rmSync(folder, { recursive: true }));

  const edits = [['', ''], ...BREAKS, ...ADDITIONS];
  const files = edits.map(([from, to], i) => {
    const file = join(folder, `${i}.d.ts`);
    writeFileSync(file, `${RELEASED.replace(from, to)}\nexport {};`);
    return file;
  });
  const program = compile(files);
  const inManual = new Set('Game pause speed state score best onKey hook game seed'.split(' '));
  const report = documentedPartOf(reportOf(program, { '.': files[0] }), inManual);
  const lossesAfter = (edit) => lossesSince(report, program, { '.': files[edits.indexOf(edit)] });

  for (const edit of BREAKS) {
    it(`notices that ${edit[2]}`, () => {
      const losses = lossesAfter(edit);
      assert.ok(
        losses.some((loss) => loss.endsWith(edit[2])),
        losses.join('\n'),
      );
    });
  }

  for (const edit of ADDITIONS) {
    it(`lets ${edit[0]} become ${JSON.stringify(edit[1])}`, () => {
      assert.notEqual(RELEASED.replace(...edit), RELEASED);
      assert.deepEqual(lossesAfter(edit), []);
    });
  }
});
