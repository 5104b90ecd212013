/**
 * Gives nothing if it does not load, and says so, or if the board has gone meanwhile.
 * @template Part
 * @param {import('../app.js').App} app
 * @param {Promise<Part>} loading
 */
export async function part({ narrator, text, signal }, loading) {
  const loaded = await loading.catch(
    () => void (signal.aborted || narrator.refuse(text('loadFailed'))),
  );
  return signal.aborted ? undefined : loaded;
}
