/** Short messages between the processes that serve one database. Any may be lost, so nothing rests on one alone. */
export interface Signals {
  /** To every other process. A message over `SIGNAL_BYTES` is dropped. */
  publish(message: string): void;
  onSignal(listener: (message: string) => void): void;
  close(): Promise<void>;
}

export const SIGNAL_BYTES = 7900;
