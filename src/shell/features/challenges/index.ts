import { actionButtons } from '../../view/actions.js';
import type { Feature } from '../Features.js';
import { Invitation } from './Invitation.js';
import { Races } from './Races.js';
import { challengeAction, challengeOffer, comparison, ghostReadout, raceBestAction, rematchAction } from './screens.js';
import { Sharing } from './Sharing.js';
import { challengeStyles } from './styles.js';

const challenges: Feature = (shell, signal) => {
  const { screens, launcher, session } = shell;
  const invitation = new Invitation(shell);
  const races = new Races(shell, invitation);
  const sharing = new Sharing(shell);

  launcher.addGate(invitation, signal);
  screens.addStyles(challengeStyles);
  screens.addTo('intro', () => challengeOffer(shell, invitation, races), signal);
  screens.addTo('startAction', () => challengeAction(shell, invitation, races), signal);
  screens.addTo('startAction', () => raceBestAction(shell, races), signal);
  screens.addTo('readout', () => ghostReadout(shell, races), signal);
  screens.addTo('verdict', (ending) => [comparison(shell, races, ending), sharing.fallback(ending)], signal);
  screens.addTo('resultAction', (ending) => ending === session.ending && rematchAction(shell, races, ending), signal);
  screens.addTo('resultAction', (ending) => sharing.action(ending), signal);
  screens.addTo('records', () => actionButtons([!!session.played && raceBestAction(shell, races)]), signal);
  return {
    race: (replay, name, reason) => races.race(replay, name, reason),
    shareClip: (ending, line, clip) => sharing.share(ending, line, clip),
  };
};

export default challenges;
