/**
 * @typedef {{ heading: string, items: string[] }} HelpSection
 * @typedef {{ locale: string, messages: Record<string, string>, help: HelpSection[] }} Catalogue
 * @typedef {ReturnType<typeof createText>} Text
 */

/**
 * Gives `text(id, slots)`, which fills the named slots of a message, with the help as `text.help`.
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
    return message.replace(/\{(\w+)\}/g, (_, slot) => String(slots[slot]));
  }
  return Object.assign(text, { help: catalogue.help });
}
