import { opposite } from '../modes/mode.js';

/** Each is used for a wait of more than one and a half of it. */
const UNITS = Object.entries({ days: 86_400_000, hours: 3_600_000, minutes: 60_000 });

/**
 * Rounded up, so that whoever waits that long is not refused.
 * @param {import('../support/text.js').Text} text
 * @param {number} milliseconds
 */
function describeWait(text, milliseconds) {
  const [unit, size] = UNITS.find(([, each]) => milliseconds > 1.5 * each) ?? ['seconds', 1000];
  return text.counted(`online.claim.${unit}`, Math.max(1, Math.ceil(milliseconds / size)));
}

/**
 * What a player can do about an opponent who is away: start their time, and claim the game.
 * @param {import('./customs.js').Stay} stay
 * @returns {import('./customs.js').Custom}
 */
export function absentPlayer(stay) {
  const { stack, text } = stay.app;
  /** @type {number | null} When the game can be claimed. Only the server's 0 says that it can. */
  let claimTime = null;
  let isClaimable = false;
  /** @type {'unasked' | 'asked' | 'declined' | 'agreed'} About starting their time. */
  let consent = 'unasked';
  const named = () => ({ name: stay.nameOf(opposite(stay.game.actor)) });
  const mayClaim = () => isClaimable && stay.game.inProgress;

  /** @param {number | null} wait */
  function followClaim(wait) {
    const isNews = wait === 0 && !isClaimable;
    claimTime = wait === null ? null : Date.now() + wait;
    isClaimable = wait === 0;
    if (isNews && mayClaim()) stay.say('claim.ready', named(), 'offer');
  }

  function followClock() {
    if (!stay.state.asking) consent = 'unasked';
    // A yes that the server still asks for was lost on its way.
    else if (consent === 'unasked' || consent === 'agreed') {
      consent = 'asked';
      stay.say('clock.asked', named(), 'offer');
    }
  }

  function claim() {
    if (claimTime === null || !stay.game.inProgress) return stay.refuse('claim.none');
    if (!isClaimable) return stack.refuse(describeWait(text, claimTime - Date.now()));
    return stack.page.choose({
      title: text('online.claim.title', named()),
      choices: ['win', 'draw', 'wait'],
      label: (choice) => text(`online.claim.${choice}`),
      onChoice(choice) {
        if (choice === 'wait') return;
        if (!mayClaim()) stay.refuse('refused.not_abandoned');
        else stay.game.send({ type: 'abandon', draw: choice === 'draw' || undefined });
      },
    });
  }

  return {
    actions: {
      claimWin: { perform: claim, isOffered: () => claimTime !== null && stay.game.inProgress },
    },
    buttons: () => (mayClaim() ? [['claimWin', 'online.claim.button']] : []),
    hear(message) {
      if (message.type === 'table' || message.type === 'absence')
        followClaim(message.claimIn ?? null);
      if (message.type === 'table') followClock();
    },
    question() {
      if (consent !== 'asked' || !stay.game.inProgress) return null;
      const [shown, said] = ['shown', 'asked'].map((form) => text(`online.clock.${form}`, named()));
      return { shown, said };
    },
    answer(accept) {
      const isOpen = consent === 'asked' || consent === 'declined';
      if (!isOpen || stay.game.isAsked || !stay.game.inProgress) return false;
      if (accept && stay.send({ type: 'startClock', game: stay.state.game })) return true;
      consent = accept ? 'agreed' : 'declined';
      stay.say(`clock.${consent}`);
      return true;
    },
  };
}
