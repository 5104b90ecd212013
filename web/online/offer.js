/**
 * Offers online tables if the page's server has them, and goes to the one that a link names.
 * @param {import('../app.js').App} app
 * @param {string | null} table
 */
export async function offerTables(app, table) {
  const { starter, setup, text } = app;
  const load = async () => {
    const [loaded] = await Promise.all([import('./tables.js').catch(() => {}), starter.ready]);
    return loaded;
  };
  // A static host gives the file as it was built, and our own server gives another answer.
  const hasTables = await fetch('server.json', { cache: 'no-store' })
    .then((response) => response.json())
    .then(({ tables }) => tables === true)
    .catch(() => null);
  if (hasTables) {
    setup.offerOnline();
    starter.openTable = async (settings) => {
      const tables = await load();
      return tables ? tables.openTable(app, settings) : text('loadFailed');
    };
  }
  if (table === null) return;
  const tables = await load();
  if (tables) tables.followLink(app, table, hasTables !== false);
  else starter.refuse(text('loadFailed'));
}
