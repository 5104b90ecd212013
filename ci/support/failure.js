/** A failure whose message is all that the user needs, so it is shown without a stack trace. */
export class Failure extends Error {}

/**
 * Runs the body of a script, and turns a Failure into a message and an exit code.
 * @param {() => Promise<unknown>} body
 */
export async function runScript(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}

/**
 * Runs every step even when one fails, so that one fault does not hide the others.
 * @param {Iterable<() => Promise<unknown>>} steps
 */
export async function runEveryStep(steps) {
  const messages = [];
  for (const step of steps) {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      messages.push(error.message);
    }
  }
  if (messages.length > 0) throw new Failure(messages.join('\n'));
}
