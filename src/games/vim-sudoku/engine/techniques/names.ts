// The names of families and grades, which options need without the code that finds them.

/** The families that a puzzle could be generated for under rules 1 and 2. */
export const FIRST_FAMILIES = ['singles', 'intersections', 'subsets', 'fish', 'wings'] as const;
export type FirstFamily = (typeof FIRST_FAMILIES)[number];

export const LATER_FAMILIES = ['turbots', 'uniqueness', 'fins', 'chains', 'als'] as const;

export const TECHNIQUE_FAMILIES = [...FIRST_FAMILIES, ...LATER_FAMILIES] as const;
export type TechniqueFamily = (typeof TECHNIQUE_FAMILIES)[number];

export const isFirstFamily = (family: unknown): family is FirstFamily => FIRST_FAMILIES.includes(family as FirstFamily);

export const GRADES = ['easy', 'medium', 'hard', 'diabolical'] as const;
/** A band of ratings, by the name that a newspaper would print. */
export type SudokuGrade = (typeof GRADES)[number];
