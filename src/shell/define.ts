import type { ReactiveElement } from 'lit';
import { kebab } from '../core/options.js';
import type { Inputs } from './kernel/options/Inputs.js';

/** What a property takes: its own type, the text of its attribute, or nothing. */
export type Input<Value> = Value | (string & {}) | null | undefined;

type Owner = { controller: { shell: { inputs: Inputs }; configure(inputs: object): void } };

/** Declares an input: a property and its kebab-case attribute, both of which go to the controller's one parser. */
export function input(prototype: ReactiveElement, name: string): void {
  (prototype.constructor as typeof ReactiveElement).createProperty(name, { attribute: kebab(name), noAccessor: true });
  Object.defineProperty(prototype, name, {
    configurable: true,
    enumerable: true,
    get(this: Owner) {
      return this.controller?.shell.inputs.get(name);
    },
    set(this: Owner, raw: unknown) {
      this.controller.configure({ [name]: raw });
    },
  });
}

/** Defines a tag, unless another copy of the package has. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
