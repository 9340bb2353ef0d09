import type { MatchDefinition } from 'arcade-elements/football-sim/engine';
import { html } from 'lit';

type Team = MatchDefinition['teams']['home'];
type Player = Team['players'][number];

/** A team lists its keeper, then each line from the back and from its right, then the substitutes. */
function linesOf({ formation, players }: Team): { lines: Player[][]; bench: Player[] } {
  const bench = [...players];
  const lines = [1, ...formation.split('-').map(Number)].map((count) => bench.splice(0, count));
  return { lines, bench };
}

const shirt = ({ number, name }: Player) =>
  html`<li title=${name}><b>${number}</b><span translate="no">${name}</span></li>`;

/** A team on its half of the pitch, attacking upwards. */
export function lineup(team: Team) {
  const { lines, bench } = linesOf(team);
  const starters = lines.flat();
  const rating = Math.round(starters.reduce((sum, player) => sum + player.rating, 0) / starters.length);
  const substitutes = bench.map(({ number, name }) => `${number}\u00a0${name}`).join(', ');
  return html`<div class="lineup" .style=${`--shirt:${team.colors[0]}`}>
    <div class="bar">
      <h2 translate="no">${team.name}</h2>
      <span class="note">${team.formation}, rated ${rating}</span>
    </div>
    <div class="turf">
      ${lines.map(
        (line) =>
          html`<ul>
            ${line.map(shirt)}
          </ul>`,
      )}
    </div>
    <p class="note">${substitutes && `Bench: ${substitutes}`}</p>
  </div>`;
}
