// Loaded before each script, in syntax that any Node reads. An old Node would fail obscurely, or
// ignore an option and build the wrong thing.

const lowest = require('../package.json').engines.node.replace('>=', '');

if (process.versions.node.localeCompare(lowest, 'en', { numeric: true }) < 0) {
  console.error(`Earshot Chess needs Node ${lowest} or later, and this is ${process.version}.`);
  console.error('Get a newer one from https://nodejs.org, then run this command again.');
  process.exit(1);
}
