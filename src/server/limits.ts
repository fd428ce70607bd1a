/** Counted by each process. A caller is an account, or else a known browser, or else an address. */
export const TRAFFIC = {
  requestsPerCallerPerMinute: 6000,
  messagesPerSocketPerSecond: 300,
  /** Of those who are signed out. An address may be a whole school. */
  socketsPerAddress: 500,
  socketsPerAccount: 50,
  /** Moves of one socket that wait for their commit. */
  waitingPerSocket: 32,
  requestBytes: 1 << 20,
  flightBytes: 16 << 20,
  fileBytes: 65 << 20,
  /** Unread answers, past which a socket is dropped. */
  backlogBytes: 4 << 20,
} as const;
