import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { until } from '../../browser/support/player.js';

const ACCESSIBILITY_SERVICE = '/usr/share/dbus-1/services/org.a11y.Bus.service';
// A test waits hundreds of times, and nearly every look is into this process's own memory.
const POLL_MILLISECONDS = 4;

// Node runs no exit handler when a signal ends it.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

/** Each program leads a process group of its own, so this ends whatever it started too. */
function endGroup({ pid, spawnfile }) {
  if (pid === undefined) return;
  try {
    // The display must be allowed to remove its socket.
    process.kill(-pid, spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/** A killed document portal leaves a dead mount, in which nothing can be removed. */
function removeFolder(folder) {
  for (const line of readFileSync('/proc/self/mounts', 'utf8').split('\n')) {
    const mountPoint = line.split(' ')[1];
    if (mountPoint?.startsWith(`${folder}/`)) spawnSync('fusermount3', ['-uz', mountPoint]);
  }
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** An X display, a session bus and a home folder that share nothing with the user's own. */
export class Desktop {
  home = realpathSync(mkdtempSync(join(tmpdir(), 'earshot-desktop-')));
  environment = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    HOME: this.home,
    TMPDIR: this.home,
    XDG_RUNTIME_DIR: this.home,
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${this.home}/no-system-bus`,
    GSETTINGS_BACKEND: 'memory',
    GIO_USE_VFS: 'local',
  };
  #programs = [];
  #output = '';
  #endAll = () => {
    this.#programs.toReversed().forEach(endGroup);
    removeFolder(this.home);
  };

  async open() {
    process.on('exit', this.#endAll);
    const screen = ['-screen', '0', '1280x900x24', '-nolisten', 'tcp', '-noreset'];
    this.environment.DISPLAY = `:${await this.#addressOf('Xvfb', ['-displayfd', '3', ...screen])}`;

    const settings = join(this.home, 'bus.conf');
    copyFileSync(new URL('bus.conf', import.meta.url), settings);
    mkdirSync(join(this.home, 'services'));
    symlinkSync(ACCESSIBILITY_SERVICE, join(this.home, 'services', 'org.a11y.Bus.service'));
    const bus = [`--config-file=${settings}`, '--nofork', '--print-address=3'];
    this.environment.DBUS_SESSION_BUS_ADDRESS = await this.#addressOf('dbus-daemon', bus);

    // With no window manager, no window ever has the focus.
    this.start('openbox');
    await this.until(() => this.xdotool('get_num_desktops').catch(() => false), 'Openbox');
    // The first key switches the keyboard map, and the pointer must rest on nothing readable.
    await this.xdotool('mousemove', '0', '0', 'key', 'shift');
  }

  /** Starts a program that runs until `close`. Its `stdio[3]` is a two-way channel. */
  start(program, parameters = []) {
    const child = spawn(program, parameters, {
      env: this.environment,
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    });
    const note = (text) => (this.#output += text);
    child.stdout.on('data', note);
    child.stderr.on('data', note);
    for (const source of [child, child.stdio[3]]) {
      source.on('error', ({ message }) => note(`${message}\n`));
    }
    this.#programs.push(child);
    return child;
  }

  /** Waits for a condition, but not on a desktop that has lost a program. */
  until(condition, what) {
    const look = () => {
      const lost = this.#programs.find((child) => !isRunning(child));
      if (lost) throw new Error(`${lost.spawnfile} is not running:\n${this.#output.slice(-2000)}`);
      return condition();
    };
    return until(look, what, POLL_MILLISECONDS);
  }

  async xdotool(...parameters) {
    const { stdout } = await promisify(execFile)('xdotool', parameters, { env: this.environment });
    return stdout;
  }

  async close() {
    process.off('exit', this.#endAll);
    for (const child of this.#programs.toReversed()) {
      const ended = isRunning(child) && once(child, 'exit');
      endGroup(child);
      await ended;
      // A daemon that left the group may still hold the other ends.
      for (const stream of child.stdio) stream?.destroy();
    }
    removeFolder(this.home);
  }

  async #addressOf(program, parameters) {
    let text = '';
    this.start(program, parameters).stdio[3].on('data', (chunk) => (text += chunk));
    await this.until(() => text.endsWith('\n'), program);
    return text.trim();
  }
}

function isRunning({ exitCode, signalCode }) {
  return exitCode === null && signalCode === null;
}
