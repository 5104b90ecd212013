import { once } from 'node:events';
import { createServer } from 'node:net';
import { Desktop } from '../../screen-reader/support/desktop.js';

/** WebDriver spells a named key as a private character. */
const NAMED_KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** The driver cannot choose a port itself. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function connect(desktop) {
  await desktop.open();
  const port = await freePort();
  // There is no graphics card, and drawing through an emulated one is slow.
  desktop.environment.WEBKIT_DISABLE_COMPOSITING_MODE = '1';
  desktop.start('WebKitWebDriver', [`--port=${port}`]);

  async function send(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await desktop.until(() => send('status').catch(() => false), "WebKit's driver");
  const { sessionId, capabilities } = await send('session', { capabilities: {} });
  return {
    version: capabilities.browserVersion,
    command: (name, body) => send(`session/${sessionId}/${name}`, body),
  };
}

/**
 * WebKitGTK has no headless mode, and Puppeteer cannot drive it. These few WebDriver commands do.
 * @returns {Promise<import('./engines.js').Tab>}
 */
export async function openWebKit() {
  const desktop = new Desktop();
  const { version, command } = await connect(desktop).catch(async (error) => {
    await desktop.close();
    throw error;
  });
  return {
    version,
    goto: (url) => command('url', { url }),
    evaluate: (task, ...args) =>
      command('execute/sync', { script: `return (${task})(...arguments);`, args }),
    chord(keys) {
      const values = keys.map((key) => NAMED_KEYS[key] ?? key);
      const actions = [
        ...values.map((value) => ({ type: 'keyDown', value })),
        ...values.toReversed().map((value) => ({ type: 'keyUp', value })),
      ];
      return command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => desktop.close(),
  };
}
