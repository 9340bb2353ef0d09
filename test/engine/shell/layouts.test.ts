import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readKey } from '../../../src/shell/kernel/input/keys.js';
import { Layout } from '../../../src/shell/kernel/input/Layout.js';

/** The commands for presses written as `code=key`, with `+` before one that has Shift down and `&` for AltGr. */
function commandsFor(presses) {
  const layout = new Layout();
  const commandFor = (press) => {
    const [, modifier, code, key] = /^([+&]?)(\w+)=(.*)$/.exec(press);
    const getModifierState = (name) => name === 'AltGraph' && modifier === '&';
    return readKey({ code, key, shiftKey: modifier === '+', getModifierState }, layout).key;
  };
  return presses.split(' ').map(commandFor).join('');
}

for (const [name, presses, commands] of [
  ['Hebrew', "KeyW=' KeyQ=/ KeyH=י +KeyG=G Slash=. Quote=, Backquote=; +BracketLeft=} +Digit4=$", "wqhG/'`{$"],
  ['Hebrew, before any letter', 'Slash=. +BracketRight={', '/}'],
  ['Greek', 'KeyQ=; +Semicolon=Dead KeyJ=ξ Semicolon=Dead +KeyW=Dead', 'q:j;W'],
  ['Russian', '+Digit4=; +Digit6=: KeyK=л Slash=. +Slash=, +Backslash=/ +Digit8=*', '$^k/?|*'],
  ['Arabic', 'KeyB=لا +KeyF=[ +KeyZ=~ Digit1=١', 'bFZ1'],
  ['Arabic, where the browser has no name for lam-alef', 'KeyB= +KeyG=', 'bG'],
  ['Thai', 'Digit2=/ Digit3=- KeyH=้ +Digit4=๓', '23h$'],
  ['Czech', 'Digit1=+ Digit2=ě Digit0=é +Digit1=1 KeyY=z', '1201z'],
  ['French', 'Digit1=& Digit3=" Digit4=\' Digit5=( Digit6=- Digit8=_ +Digit5=5 KeyM=, &Digit4={', '1345685,{'],
  ['German', 'KeyJ=j +Digit7=/ +Period=: Slash=- Backquote=Dead', 'j/:-^'],
  ['Dvorak', "KeyQ=' KeyW=, KeyC=j KeyZ=; BracketLeft=/", "',j;/"],
  ['Turkish', 'KeyJ=j Slash=.', 'j.'],
  ['US after Hebrew', "KeyW=' KeyW=w Slash=/ +Digit7=&", 'ww/&'],
]) {
  test(`${name}: ${presses} gives ${commands}`, () => assert.equal(commandsFor(presses), commands));
}
