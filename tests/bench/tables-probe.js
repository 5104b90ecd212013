// Loaded into a server that is being measured, to tell what it has used.

process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send({
    milliseconds: (userCPUTime + systemCPUTime) / 1000,
    megabytes: (maxRSS * 1024) / 1e6,
  });
});
process.on('disconnect', () => process.exit());
