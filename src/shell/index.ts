// All that a game may use of the shell.
export { define, input, type Input } from './define.js';
export type { WatchOptions } from './features/commands.js';
export type { Game, Ghost, Play, Racing, ScreenShare, Shell } from './game.js';
export { GameController } from './GameController.js';
export { GameElement } from './GameElement.js';
export type { Judgement, Words } from './kernel/game.js';
export { directionAlong, Gestures } from './kernel/input/Pointer.js';
export { directionOf, isActivation, type KeyPress, type Pad, type PadButton } from './kernel/input/keys.js';
export { asInputError } from './kernel/options/Inputs.js';
export { continuationOf, planOn } from './kernel/options/plan.js';
export { fingerprint, type RivalResult, type RunInfo } from './kernel/options/runInfo.js';
export type { Load } from './kernel/page/Code.js';
export type { GameStatus, StatusReason } from './kernel/page/events.js';
export { onAbort, windowOf, type Host, type Part } from './kernel/page/host.js';
export { tune } from './kernel/page/Sound.js';
export type { Tone } from './kernel/page/synthesiser.js';
export { WEIGHT, type Action } from './kernel/screens/Screens.js';
export type { Opening } from './kernel/session/PlayedRun.js';
export type { Ending } from './kernel/session/Recorder.js';
export type { Jump } from './kernel/session/sessionEvents.js';
export { hasEnded } from './kernel/session/transitions.js';
export { Slicer, waitFor, type Task } from './kernel/Slicer.js';
export { mostOf, statOf, sumOf } from './kernel/store/figures.js';
export type { RecordKind } from './kernel/store/records.js';
export type { GameResult } from './kernel/store/results.js';
export type { Store } from './kernel/store/Store.js';
export { addLanguage, ALL_GAMES, languages } from './kernel/texts/registry.js';
export { clockText, dateText, languageOf, snake } from './kernel/texts/text.js';
export type { Locale, Phrase, Translate, Translation } from './kernel/texts/text.js';
export { vi as sharedVi } from './kernel/texts/vi.js';
export { actionButtons, closeButton, keysHelp, loadingScreen, obstacleOf, playAction } from './view/actions.js';
export { GameCanvas, type Colors, type Frame } from './view/canvas/GameCanvas.js';
export { at, box, easeOut, label, Layer, line, oval, scatter, shape, TURN } from './view/canvas/paint.js';
export { scoreStat } from './view/frame.js';
export { confetti, confettiStyles } from './view/confetti.js';
export { difficultyChooser } from './view/start.js';
export { paletteStyles, type Palette } from './view/styles/theme.js';
export {
  button,
  card,
  chooser,
  classNames,
  figureTable,
  icon,
  ICONS,
  keyList,
  note,
  stars,
  stat,
} from './view/widgets.js';
export type { Content, Control, Figure, Stat } from './view/widgets.js';
