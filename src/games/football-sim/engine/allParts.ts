import { classic } from './classic/step.js';
import { drawClubs } from './clubs/draw.js';
import type { Parts } from './parts.js';
import { penalties } from './realistic/shootOut.js';
import { scenarios } from './scenarios/stage.js';
import { validate } from './validate.js';

export const ALL_PARTS: Parts = { classic, shootOut: penalties, clubs: drawClubs, scenarios, validate };
