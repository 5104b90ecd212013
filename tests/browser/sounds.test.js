import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SOUNDS } from '../../web/audio/sounds.js';
import { useBrowser } from './support/browser.js';

// The bundle exports nothing, so the sounds are loaded from their source.
const visit = useBrowser('web');

const PAGE_SOUNDS = [
  ['edge', 'opponentMove'],
  ['scratchOn', 'scratchOff', 'scratchMove'],
  ['ownSquare', 'enemySquare', 'emptySquare'],
].flat();

/** Runs in the page: renders a sound, and measures its strength by time and by pitch. */
async function measure(name) {
  const { scheduleSound } = await import('/audio/sounds.js');
  const rate = 16_000;
  const frame = 640;
  const context = new OfflineAudioContext(1, rate, rate);
  const seconds = scheduleSound(context.destination, name, 0);
  const samples = (await context.startRendering()).getChannelData(0);
  const spectrogram = [];
  for (let start = 0; start < rate; start += frame) {
    for (let pitch = 80; pitch < 2500; pitch *= 1.06) {
      let real = 0;
      let imaginary = 0;
      for (let index = 0; index < frame; index += 1) {
        const angle = (2 * Math.PI * pitch * index) / rate;
        real += samples[start + index] * Math.cos(angle);
        imaginary += samples[start + index] * Math.sin(angle);
      }
      spectrogram.push(Math.hypot(real, imaginary));
    }
  }
  const size = Math.hypot(...spectrogram);
  const peak = Math.max(...samples.map(Math.abs));
  return { name, seconds, peak, shape: spectrogram.map((strength) => strength / size) };
}

test('every sound that the engine can ask for exists', () => {
  const manual = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
  const rows = manual.split('### Events')[1].split('###')[0].split('\n');
  const named = rows.flatMap((row) => row.split(/(?<!\\)\|/)[2]?.match(/(?<=`)\w+(?=`)/g) ?? []);
  assert.deepEqual(new Set([...named, 'illegal', ...PAGE_SOUNDS]), new Set(Object.keys(SOUNDS)));
});

test('each sound is short, audible, unclipped and unlike the others', async (t) => {
  const { page } = await visit(t, {}, { path: 'icon.svg' });
  const sounds = [];
  for (const name of Object.keys(SOUNDS)) sounds.push(await page.evaluate(measure, name));

  for (const [index, { name, seconds, peak, shape }] of sounds.entries()) {
    assert.ok(seconds < 0.9, `${name} lasts ${seconds} s`);
    assert.ok(peak > 0.1 && peak < 1, `${name} peaks at ${peak}`);
    for (const other of sounds.slice(0, index)) {
      const likeness = shape.reduce((sum, strength, bin) => sum + strength * other.shape[bin], 0);
      assert.ok(likeness < 0.8, `${name} and ${other.name} are ${likeness} alike`);
    }
  }
  const loudest = sounds.reduce((best, other) => (other.peak > best.peak ? other : best));
  assert.equal(loudest.name, 'opponentMove');
});
