import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from '../../../ci/support/paths.js';

/** Runs the real command for one test. It can be killed, and started again on its port. */
export async function runHost(test, ...more) {
  const data = mkdtempSync(join(tmpdir(), 'earshot-tables-'));
  let child;
  const host = {
    async start() {
      const port = host.url ? new URL(host.url).port : '0';
      const flags = [join(DIST, 'cli.js'), '--port', port, '--data', data, ...more];
      child = spawn(process.execPath, flags, { stdio: ['ignore', 'pipe', 'inherit'] });
      const [line] = await once(child.stdout, 'data');
      [host.url] = String(line).match(/http\S+/);
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  test.after(async () => {
    await host.kill();
    rmSync(data, { recursive: true });
  });
  await host.start();
  return host;
}

/** Opens a table as White, and gives its link. */
export async function openTable(player, name, choose) {
  const { page } = player;
  await page.getByLabel('A friend online').check();
  await page.getByText('More options').click();
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('radio', { name: 'White' }).check();
  await choose?.(page);
  await page.getByLabel('Your name').press('Enter');
  await player.listen(/Your table is open/);
  return page.getByLabel('Link to this table').inputValue();
}

export async function joinTable(player, name) {
  await player.dialog.getByRole('textbox').fill(name);
  await player.press('Enter');
  return player;
}

export const tableOf = (link) => new URL(link).searchParams.get('table');
