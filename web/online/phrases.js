import { PHRASES } from './messages.js';

/**
 * The set phrases. Only an id travels, so each listener has them in their own language.
 * @param {import('./customs.js').Stay} stay
 * @returns {import('./customs.js').Custom}
 */
export function phrases(stay) {
  const { stack, text } = stay.app;
  const isOffered = () => stay.game.isPlayer && !stay.state.waiting;

  function perform() {
    if (!isOffered()) return stay.refuse(stay.game.isPlayer ? 'waiting' : 'watching');
    return stack.page.choose({
      title: text('action.sayPhrase'),
      choices: [...PHRASES],
      label: (id) => text(`online.phrase.${id}`),
      onChoice: (id) => stay.send({ type: 'phrase', id }),
    });
  }

  return {
    actions: { sayPhrase: { perform, isOffered } },
    hear(message) {
      // A newer server may know more of them.
      if (message.type !== 'phrase' || !PHRASES.includes(message.id)) return;
      const slots = { name: stay.nameOf(message.by), phrase: text(`online.phrase.${message.id}`) };
      if (message.by === stay.state.seat) stay.say('said.you', slots);
      else stay.say('said.named', slots, 'offer');
    },
  };
}
