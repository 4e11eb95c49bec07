export interface Log {
  error(event: string, error: unknown): void;
}

/** One JSON object a line, on standard error. */
export const consoleLog: Log = {
  error(event: string, error: unknown): void {
    const detail = error instanceof Error ? error.stack : String(error);
    console.error(JSON.stringify({ at: new Date().toISOString(), level: "error", event, detail }));
  },
};
