import assert from 'node:assert/strict';
import { it } from 'node:test';
import { BOARDS, finishRun, giveName, markupFor, namesOn, onBoard, openService, playRun } from './support.js';
import { inGame, press, pressToStart, untilThere, untilGameIs, untilShown, visit } from './support.js';

for (const tag of Object.keys(BOARDS)) {
  it(`two players rank in ${tag} through a reload and a restart of the server`, async (t) => {
    const service = await openService(t);
    const mai = await visit(t, markupFor(tag, service));
    await untilShown(mai, 'status', /Press Play/);
    await giveName(mai, '<b>Mai</b>');
    await playRun(mai, service, 1);
    await untilShown(mai, 'status', /You are number 1\./);

    const lan = await visit(t, markupFor(tag, service));
    await untilShown(lan, 'table', /<b>Mai<\/b>/);
    assert.equal(await lan.$(onBoard('watch-button')), null);
    await giveName(lan, 'Lan');
    await pressToStart(lan);
    await untilShown(lan, 'status', /This run is ranked/);
    await service.ageTickets();
    await service.kill();

    await lan.reload();
    await pressToStart(lan, 'continue-button');
    await untilShown(lan, 'status', /This run is ranked/);
    await finishRun(lan, 2);
    await untilShown(lan, 'status', /kept, and will be sent later/);
    await lan.reload();
    await untilShown(lan, 'status', /kept, and will be sent later/);
    await service.restart();
    await untilShown(lan, 'status', /You are number [12]\./);
    await untilShown(lan, 'own-row', /Lan/);

    const { rows } = await service.day(tag);
    assert.deepEqual(rows.map(({ name }) => name).sort(), ['<b>Mai</b>', 'Lan']);
    assert.deepEqual(
      await namesOn(lan),
      rows.map(({ name }) => name),
    );
    assert.equal(await lan.$(onBoard('name-form')), null);

    const theirs = await mai.$eval('#game', (game) => game.results[0].score);
    const beside = (name) => `game-leaderboard >>> tr:not([aria-current]) [part~="${name}"]`;
    await press(lan, beside('watch-button'));
    await untilGameIs(lan, 'replaying');
    assert.equal(rows.find(({ name }) => name !== 'Lan').score, theirs);
    await press(lan, beside('race-button'));
    await untilThere(lan, inGame('ghost'));
    await untilShown(lan, 'status', /your first run of the day counts/);
  });
}
