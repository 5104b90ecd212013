/** @import { Color } from '../../wasm-bridge/types.js' */

/**
 * Offering and answering a rematch.
 * @param {import('./customs.js').Stay} stay
 * @returns {import('./customs.js').Custom}
 */
export function rematch(stay) {
  /** @type {Color | null} Whose offer stands. */
  let offerer = null;
  const isPossible = () => Boolean(stay.game.view.end && stay.game.person && !stay.state.waiting);

  /** @param {{ by: Color, accept: boolean }} offer */
  function tell({ by, accept }) {
    const { seat } = stay.state;
    const verb = offerer === by ? 'withdrawal' : 'refusal';
    offerer = accept ? by : null;
    const ear = seat === by ? 'you' : seat === 'spectator' ? 'watched' : 'asked';
    const name = stay.nameOf(by);
    if (accept) stay.say(`rematch.offer.${ear}`, { name }, 'offer');
    else stay.say(`rematch.${verb}.${ear === 'you' ? 'you' : 'named'}`, { name });
  }

  /** @param {boolean} accept */
  function send(accept) {
    if (accept && offerer === stay.state.seat) return stay.say('rematch.stands');
    return stay.send({ type: 'rematch', game: stay.state.game, accept });
  }

  return {
    actions: {
      rematch: {
        perform: () => (isPossible() ? send(true) : stay.refuse('rematch.early')),
        isOffered: isPossible,
      },
    },
    buttons: () => ['rematch'],
    hear(message) {
      if (message.type === 'rematch') {
        tell(message);
        stay.state.rematch = offerer;
      }
      if (message.type !== 'table' || message.rematch === offerer) return;
      if (message.rematch) return tell({ by: message.rematch, accept: true });
      offerer = null;
    },
    watch(events) {
      if (!stay.game.view.end) offerer = stay.state.rematch = null;
      const isNews = events.some(({ type }) => type === 'end' || type === 'resumed');
      if (isNews && isPossible() && !stay.state.rematch) stay.say('rematch.how');
    },
    question() {
      if (!offerer || offerer === stay.state.seat || !isPossible()) return null;
      const name = stay.nameOf(offerer);
      const [shown, said] = ['watched', 'asked'].map((ear) =>
        stay.app.text(`online.rematch.offer.${ear}`, { name }),
      );
      return { shown, said };
    },
    // Once the game is over and nothing else is asked, yes and no are about a rematch.
    answer(accept) {
      if (!isPossible() || stay.game.view.request || !(accept || offerer)) return false;
      send(accept);
      return true;
    },
  };
}
