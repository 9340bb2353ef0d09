// The controls, as the start screen, the help and a kick-off list them.
import type { Control, Shell, Translate } from '../../../shell/index.js';
import { KEY_SETS, type KeySet } from '../keySets.js';
import { BUTTONS } from '../engine/buttons.js';
import { TEAM_IDS } from '../engine/readings.js';
import type { FootballTypes } from '../engine/simTypes.js';

/** Pass and Shoot also switch and tackle, so only the help lists more than these. */
const MAIN_BUTTONS = 4;

/** A key as it is printed. Two people have a Shift each, which keeps its side's initial. */
const labelOf = (code: string, hasBothSets: boolean): string =>
  hasBothSets ? code.replace(/Key|Left|Right/, '') : code.replace(/Key|(Shift)(.).*/, '$2$1');

/** One person's keys, out of those sets that are theirs. */
function keysOf(t: Translate, sets: readonly KeySet[], count?: number): Control[] {
  const labels = (name: keyof KeySet) => new Set(sets.map((keys) => labelOf(keys[name], sets.length > 1)));
  return [
    [sets.map(({ up }) => (up === 'ArrowUp' ? '←↑↓→' : 'WASD')).join(' '), t('run')],
    ...BUTTONS.slice(0, count).map((name): Control => [[...labels(name)].join(' '), t(name)]),
  ];
}

/** A list for each person. `control` is `undefined` while it is open who will play. */
export function controlLists(
  { t, surroundings, screen }: Shell<FootballTypes>,
  control: unknown,
  manages: boolean,
): Control[][] {
  const count = screen ? undefined : MAIN_BUTTONS;
  const manage: Control[] = manages ? [['m', t('manage')]] : [];
  if (surroundings.touch) return control === 'none' ? [] : [[['', t('help_touch')]]];
  if (control === 'none') return [[...manage, ['← →', t('speed')], ['e', t('skip_to_end')], ['s', t('statistics')]]];
  const lists =
    control === 'both'
      ? TEAM_IDS.map((id, set): Control[] => [['', `${t(id)}:`], ...keysOf(t, [KEY_SETS[set]], count)])
      : [keysOf(t, KEY_SETS, count)];
  return screen ? [...lists, manage] : lists;
}
