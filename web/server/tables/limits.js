/** docs/hosting.md says what each limit means, and `--limit` changes one. */
export const LIMITS = {
  messageBytes: 8192,
  messagesPerSecond: 20,
  backlogBytes: 262_144,
  connections: 10_000,
  connectionsPerAddress: 200,
  tables: 100_000,
  tablesPerAddressPerHour: 60,
  spectators: 100,
  tabs: 8,
  halfMoves: 2000,
  phrasesPerMinute: 6,
  heartbeatSeconds: 30,
  graceSeconds: 10,
  lagMilliseconds: 500,
  abandonTimedSeconds: 120,
  abandonUntimedSeconds: 3 * 24 * 3600,
  idleSeconds: 14 * 24 * 3600,
};

/** @typedef {typeof LIMITS} Limits */
