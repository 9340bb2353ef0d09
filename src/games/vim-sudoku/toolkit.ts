// The rules' tools, with an element's side of them.
export * from './engine/tools.js';
export { Kit } from './Kit.js';
export { plainKeyOf } from './plainKey.js';
