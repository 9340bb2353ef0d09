import { earlyEn } from './earlyEn.js';
import { lateEn } from './lateEn.js';

export const en = { ...earlyEn, ...lateEn };
