import { defineGame, html } from 'arcade-elements/kit';
import rules, { leapsIn } from './rules.js';
import { BIRD, styles } from './looks.js';

const KEYS = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };

function render({ state, t, playing, act }) {
  const { size, stones, at } = state;
  const leaps = leapsIn(state);
  const cell = (length, i) => {
    const way = leaps.find(({ to }) => to === i)?.way;
    const classes = `cell ${length ? 'stone' : 'sunk'} ${i === at ? 'here' : ''}`;
    if (!way || !playing) return html`<span class=${classes}>${length || ''}</span>`;
    const leap = () => act({ kind: 'leap', way });
    return html`<button class=${classes} aria-label=${t(way, { length })} @click=${leap}>${length}</button>`;
  };
  return html`<div class="pond" .style=${`--size:${size};--row:${Math.floor(at / size)};--col:${at % size}`}>
    ${stones.map(cell)}${BIRD}
  </div>`;
}

defineGame({
  rules,
  render,
  styles,
  onKey: (key) => KEYS[key] && { kind: 'leap', way: KEYS[key] },
  keys: { '← ↑ ↓ →': 'leap' },
  announce: ({ stones, at, visited, total }, t) => t('landed', { length: stones[at], left: total - visited }),
  stars: ({ total }) => [Math.ceil(total / 2), Math.ceil(total * 0.8), total],
  headline: ({ score, stats }, t) => t('crossed', { score, total: stats.total }),
  texts: {
    en: {
      title: 'Sinking Stones',
      goal: 'Land on every stone. Its number is the length of your next leap, and it sinks as you leave.',
      score: 'Stones',
      leap: 'Leap',
      up: 'Up, to a {length}',
      down: 'Down, to a {length}',
      left: 'Left, to a {length}',
      right: 'Right, to a {length}',
      landed: 'On a {length}, with {left} to go.',
      crossed: '{score} of {total} stones',
      next_star_score: '{count} more for the next star',
      next_star_score_one: '1 more for the next star',
      end_won: 'Dry feet!',
      end_lost: 'No stone in reach.',
    },
  },
});
