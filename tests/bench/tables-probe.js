// Loaded into a server that is being measured, to tell what it has used.

import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { monitorEventLoopDelay } from 'node:perf_hooks';

const RESOLUTION_MILLISECONDS = 10;
const delays = monitorEventLoopDelay({ resolution: RESOLUTION_MILLISECONDS });
const inspector = new Session();

process.on('message', async ({ profile }) => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const held = Math.max(0, delays.max / 1e6 - RESOLUTION_MILLISECONDS);
  if (profile === 'start') {
    inspector.connect();
    await inspector.post('Profiler.enable');
    await inspector.post('Profiler.start');
  } else if (profile === 'stop') {
    const result = await inspector.post('Profiler.stop');
    writeFileSync(process.env.EARSHOT_PROFILE, JSON.stringify(result.profile));
  }
  delays.enable();
  process.send({
    milliseconds: (userCPUTime + systemCPUTime) / 1000,
    megabytes: (maxRSS * 1024) / 1e6,
    held,
  });
});
process.on('disconnect', () => process.exit());
