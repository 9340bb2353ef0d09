// The types that every React entry exports.
export type * from '../companions/football-competition/events.js';
export type * from '../events/index.js';
export type { CompanionProps, CompanionTag, GameProps, GameTag } from '../props.js';
export type * from '../shell/publicTypes.js';
export type { CompanionComponent, GameComponent } from './wrap.js';
