/** A request that is turned down. The sender is told, and nothing has changed. */
export class Refusal extends Error {
  /**
   * @param {import('../../online/messages.js').RefusalCode} code
   * @param {string} text
   */
  constructor(code, text) {
    super(text);
    this.code = code;
  }
}
