import { stepOf, type Finder, type Step, type Technique } from '../step.js';
import {
  candidateOf,
  choicesIn,
  Consequences,
  falsehoodOf,
  isTruth,
  subjectOf,
  type Choice,
  type Reach,
} from './Consequences.js';
import { lengthTenths, TENTHS } from './ratings.js';

const BASE_TENTHS: Record<Reach, number> = {
  digit: TENTHS.digit_forcing_chain,
  static: TENTHS.forcing_chain,
  dynamic: TENTHS.dynamic_forcing_chain,
};

/** The scale does not count a proof's first and last facts. */
const UNCOUNTED_FACTS = 2;

/** A step about one choice. Cells and digits: its options'. Units: its own, unless it is a cell. */
function stepAbout({ options, unit }: Choice, technique: Technique, reach: Reach, facts: number): Step {
  const candidates = options.map(candidateOf);
  const cells = [...new Set(candidates.map(({ cell }) => cell))];
  const digits = [...new Set(candidates.map(({ digit }) => digit))];
  const tenths = BASE_TENTHS[reach] + lengthTenths(facts - UNCOUNTED_FACTS);
  return stepOf(technique, tenths, digits, cells, unit === undefined ? [] : [unit], []);
}

/** If a candidate were true, the step's choice would have no option left. Chains: the one, from that candidate. */
function contradiction(supposed: number, follows: Consequences, choice: Choice, reach: Reach): Step {
  const proof = follows.proofOf(choice.options.map(falsehoodOf));
  const technique = reach === 'digit' ? 'digit_forcing_chain' : 'dynamic_forcing_chain';
  const step = stepAbout(choice, technique, reach, proof.size);
  return { ...step, remove: [candidateOf(supposed)], chains: [follows.linksOf(proof)] };
}

/** Whichever option of a choice is true, the same fact follows. Chains: one for each option. */
function agreement(choice: Choice, cases: Consequences[], fact: number, reach: Reach): Step {
  const proofs = cases.map((follows) => follows.proofOf([fact]));
  const size = proofs.reduce((sum, proof) => sum + proof.size, 0);
  const step = stepAbout(choice, choice.unit === undefined ? 'cell_forcing_chain' : 'unit_forcing_chain', reach, size);
  const subject = candidateOf(subjectOf(fact));
  const chains = cases.map((follows, i) => follows.linksOf(proofs[i]));
  return { ...step, ...(isTruth(fact) ? { place: subject } : { remove: [subject] }), chains };
}

/** The facts that follow in every case, the one with the shortest proofs first. */
function agreedFacts(choice: Choice, cases: Consequences[]): number[] {
  const isAgreed = (fact: number) => !choice.options.includes(subjectOf(fact)) && cases.every((one) => one.has(fact));
  const sizeOf = (fact: number) => cases.reduce((sum, follows) => sum + follows.proofOf([fact]).size, 0);
  const sized = cases[0].facts.filter(isAgreed).map((fact) => ({ fact, size: sizeOf(fact) }));
  return sized.sort((a, b) => a.size - b.size).map(({ fact }) => fact);
}

/** Of one choice's conclusions, those with longer proofs than this many others are not worth giving. */
const CONCLUSIONS_KEPT = 8;

export const forcing = (reach: Reach): Finder =>
  function* (candidates) {
    const choices = choicesIn(candidates);
    const supposing = new Map<number, Consequences>();
    for (const id of new Set(choices.all.flatMap(({ options }) => options))) {
      const follows = new Consequences(choices, id, reach);
      supposing.set(id, follows);
      if (follows.impossible) yield contradiction(id, follows, follows.impossible, reach);
    }
    if (reach === 'digit') return;
    for (const choice of choices.all) {
      const cases = choice.options.map((id) => supposing.get(id)!);
      const facts = agreedFacts(choice, cases).slice(0, CONCLUSIONS_KEPT);
      for (const fact of facts) yield agreement(choice, cases, fact, reach);
    }
  };
