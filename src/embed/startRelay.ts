// `game-before-start` across the frame's edge. The parent answers at once, and again when what it waits for has settled.
import { beforeStartEvent, type StartEvent } from '../shell/kernel/page/beforeStartEvent.js';
import type { GameBeforeStartDetail } from '../shell/kernel/page/events.js';
import type { StartAnswer } from './messages.js';

/** The parent's end: fires the event on the frame, and tells what its listeners have made of it. */
export function askPage(frame: Element, detail: GameBeforeStartDetail, tell: (answer: StartAnswer) => void): void {
  const event = beforeStartEvent(detail);
  if (!frame.dispatchEvent(event)) return tell({ result: 'stop' });
  if (event.waits.length) tell({ result: 'wait' });
  Promise.all(event.waits).then(
    () => tell({ result: 'start' }),
    (error) => tell({ result: 'stop', error: `${error?.message ?? error ?? ''}` }),
  );
}

/** The frame's end: keeps the game's event open, and returns what takes the parent's answers. */
export function awaitParent(event: StartEvent): (answer: StartAnswer) => void {
  let complete: () => void;
  let settle: ((answer: StartAnswer) => void) | undefined;
  event.relayed = new Promise((resolve) => (complete = resolve));
  const hold = () =>
    new Promise<void>((resolve, reject) => {
      settle = ({ result, error }) => (result === 'start' ? resolve() : reject(new Error(error)));
    });
  return (answer) => {
    if (!settle && (answer.result === 'wait' || answer.error)) event.waits.push(hold());
    if (settle && answer.result !== 'wait') settle(answer);
    if (!settle && answer.result !== 'start') event.preventDefault();
    complete();
  };
}
