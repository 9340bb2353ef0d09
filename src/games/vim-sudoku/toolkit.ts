// The rules' tools, with what they say and what their commands do on the page.
export * from './engine/tools.js';
export { toolsEn } from './locales/tools.en.js';
export { runCommand } from './requests.js';
