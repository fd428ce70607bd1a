/** What every record in the store has. */
export interface Stored {
  id: string;
  /** 1 when new, and one more at each write. A write that read an older one is refused. */
  revision: number;
}

/** A record that goes on in the edition that it began in. Release 1.0.0 stored no number. */
export interface InEdition {
  edition?: number;
}
