import { CHECKS } from './steps/checks.js';
import { withTools } from './steps/preparations.js';
import { SECOND_HEARING, SUITES } from './steps/suites.js';
import { chosenByName } from './support/choose.js';
import { runScript } from './support/failure.js';
import { runSchedule } from './support/schedule.js';

const LINT_FLAG = '--lint';

await runScript(() => {
  const words = process.argv.slice(2);
  const names = words.filter((word) => word !== LINT_FLAG);
  const checks = words.includes(LINT_FLAG) ? CHECKS : [];
  const suites = chosenByName('suite', SUITES, names);
  const last = suites.some(({ name }) => name === 'screen-reader') ? [SECOND_HEARING] : [];
  return runSchedule(withTools([...suites, ...checks, ...last]));
});
