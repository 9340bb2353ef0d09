/** The texts that load with practice. */
export const practiceTexts = {
  touch_practice: 'The curved arrows undo and redo a hop, the bulb gives a hint, and the triangle lets time run.',
  go: 'Let time run',
  stopped: 'Time is stopped until you hop.',
};
