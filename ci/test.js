import { CHECKS } from './steps/checks.js';
import { withTools } from './steps/preparations.js';
import { SUITES } from './steps/suites.js';
import { chosenByName } from './support/choose.js';
import { runScript } from './support/failure.js';
import { runSchedule } from './support/schedule.js';

const LINT_FLAG = '--lint';

await runScript(() => {
  const words = process.argv.slice(2);
  const names = words.filter((word) => word !== LINT_FLAG);
  const checks = words.includes(LINT_FLAG) ? CHECKS : [];
  return runSchedule(withTools([...chosenByName('suite', SUITES, names), ...checks]));
});
