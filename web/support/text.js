/**
 * @typedef {{ heading: string, items: string[] }} HelpSection
 * @typedef {ReturnType<typeof createText>} Text
 */

/**
 * @typedef {object} Catalogue
 * @property {string} locale
 * @property {Record<string, string>} messages
 * @property {Record<string, string[]>} commands What may be typed for each action, usual form first.
 * @property {HelpSection[]} help
 */

/**
 * Gives `text(id, slots)`, which fills the named slots of a message. The catalogue's other parts
 * are its properties.
 * @param {Catalogue} catalogue
 */
export function createText(catalogue) {
  /**
   * @param {string} id
   * @param {Record<string, string | number>} [slots]
   */
  function text(id, slots = {}) {
    const message = catalogue.messages[id];
    if (message === undefined) throw new Error(`The catalogue has no message "${id}".`);
    // One pass, so that braces in a player's name are not taken for a slot.
    return message.replace(/\{(\w+)\}(\.?)/g, (_, slot, stop) => {
      const value = String(slots[slot]);
      // A name such as "Tal, M." brings its own full stop.
      return value.endsWith('.') ? value : value + stop;
    });
  }
  const { locale, commands, help } = catalogue;
  /** @param {Pick<Catalogue, 'messages'>} part The texts of a part that loads on demand. */
  const extend = (part) => void Object.assign(catalogue.messages, part.messages);
  /** @param {import('../../wasm-bridge/engine.js').Engine} engine Is given this language. */
  const teach = (engine) => engine;
  return Object.assign(text, { locale, commands, help, extend, teach });
}
