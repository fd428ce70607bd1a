/** A problem with one field of a message. Messages are for programs, so their errors are in English. */
export class FieldError extends Error {
  readonly field: string;

  constructor(field: string, problem: string) {
    super(`${field} ${problem}`);
    this.field = field;
  }

  toJSON(): { field: string; message: string } {
    return { field: this.field, message: this.message };
  }
}
