import { CHECKS } from './steps/checks.js';
import { withTools } from './steps/preparations.js';
import { chosenByName } from './support/choose.js';
import { runScript } from './support/failure.js';
import { runSchedule } from './support/schedule.js';

await runScript(() => runSchedule(withTools(chosenByName('check', CHECKS))));
