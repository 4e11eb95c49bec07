/** Thrown to answer with an error status. */
export class HttpError extends Error {
  constructor(readonly status: number, message = `HTTP ${status}`, options?: ErrorOptions) {
    super(message, options);
  }
}
