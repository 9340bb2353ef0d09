// The rules' tools, with an element's side of them.
export * from './engine/tools.js';
export { figures } from './figures.js';
export { Kit } from './Kit.js';
