import { froggerPresets } from 'arcade-elements/lane-frogger/engine';
import { html } from 'lit';
import { isRecord, tryJson } from '../json.js';
import { readStored, writeStored } from '../stored.js';
import { numberField, selectField, textField } from '../widgets.js';

const KEY = 'lane-frogger-trial';

/** The engine refuses `daily` and `daily@Zone`, which only an element resolves. */
function resolveSeed(seed: string): string {
  const daily = /^daily\s*(?:@\s*(\S.*)?)?$/i.exec(seed.trim());
  if (!daily) return seed;
  try {
    // Swedish writes a date as a daily seed does.
    return new Date().toLocaleDateString('sv', { timeZone: daily[1] });
  } catch (cause) {
    throw new Error(`seed: "${seed}" has no known time zone; use one such as daily@Europe/London`, { cause });
  }
}

/** Which course, out of those that a board allows, is proven and exported. */
export class Course {
  readonly attributes = { preset: 'classic', difficulty: 'medium', level: '1', seed: '1' };

  constructor(private readonly onChange: () => void) {
    const stored = tryJson(readStored(KEY) ?? '');
    if (isRecord(stored)) Object.assign(this.attributes, stored);
  }

  /** Today's, for the engine. */
  get options(): Record<string, string> {
    return { ...this.attributes, seed: resolveSeed(this.attributes.seed) };
  }

  render() {
    const { attributes } = this;
    const setter = (name: keyof typeof attributes) => (value: unknown) => {
      attributes[name] = `${value ?? ''}`.trim() || '1';
      writeStored(KEY, JSON.stringify(attributes));
      this.onChange();
    };
    return html`<section class="panel">
      <h2>The course to prove</h2>
      <div class="fields">
        ${selectField('Rules', Object.keys(froggerPresets), attributes.preset, setter('preset'))}
        ${selectField('Difficulty', ['easy', 'medium', 'hard'], attributes.difficulty, setter('difficulty'))}
        ${numberField('Level', +attributes.level, setter('level'), { min: 1, max: 99 })}
        ${textField('Seed', attributes.seed, setter('seed'))}
      </div>
      <p class="note">Lanes speed up with each level. The game proves every course again before anybody plays it.</p>
    </section>`;
  }
}
