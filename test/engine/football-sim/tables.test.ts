import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { footballRules } from '../../../src/games/football-sim/engine/rules.js';
import { planRun } from '../../../src/shell/kernel/options/plan.js';

const squad = (size) => range(size).map((i) => ({ name: `Player ${i + 1}` }));
const TEAMS = {
  'the default teams': {},
  'names alone': { home: 'Rovers', away: 'United' },
  'a rating and a formation': { home: { rating: 80, formation: '4-4-2' } },
  'one listed squad': { home: { players: squad(14) } },
  'two listed squads': { home: { players: squad(11) }, away: { players: squad(18) } },
};

function infoUnder(rules, teams) {
  const inputs = { seed: 7, teams: rules.inputs.teams(teams, 'teams') };
  const { table, host } = planRun({ rules }, { inputs, choices: {}, overrides: {} }).info;
  return { table, host };
}

for (const [name, teams] of Object.entries(TEAMS)) {
  test(`a page with ${name} keeps the saves and results that it had under rules 1`, () => {
    assert.deepEqual(infoUnder(footballRules, teams), infoUnder(footballRules.olderRules(1), teams));
  });
}

test('other teams are ranked in other tables', () => {
  const tables = Object.values(TEAMS).map((teams) => infoUnder(footballRules, teams).table);
  assert.equal(new Set(tables).size, tables.length);
});
