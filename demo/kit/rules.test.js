import { it } from 'node:test';
import { checkRules } from 'arcade-elements/kit/engine';
import rules from './rules.js';

it('has rules that can be saved, shared and verified', () => checkRules(rules));
