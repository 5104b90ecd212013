// The help's later sections: a bundle of their own.
import english from '../locales/help.en.json' with { type: 'json' };

/** @param {import('../support/text.js').Text} text */
export const loadSections = async (text) => (await text.extend(english, 'help')).help;
