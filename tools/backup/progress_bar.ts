const WIDTH = 30;
/** Where standard error is a file, a line is written only at each tenth. */
const STEPS_IN_A_FILE = 10;
const UNKNOWN_STEP = 20_000;

/** Draws progress on standard error. With no total it shows the count alone. */
export function progressBar(label: string): {
  show(done: number, total: number | null): void;
  end(): void;
} {
  const isTerminal = Deno.stderr.isTerminal();
  let lastStep = -1;
  function show(done: number, total: number | null): void {
    const share = total ? Math.min(1, done / total) : 0;
    const step = Math.floor(
      total ? share * (isTerminal ? 100 : STEPS_IN_A_FILE) : done / UNKNOWN_STEP,
    );
    if (step === lastStep) return;
    lastStep = step;
    const bar = "#".repeat(Math.round(share * WIDTH)).padEnd(WIDTH, "-");
    const line = total ? `[${bar}] ${Math.floor(share * 100)}%` : `${done} entries`;
    const text = `${label.padEnd(10)} ${line}`;
    Deno.stderr.writeSync(new TextEncoder().encode(isTerminal ? `\r${text}` : `${text}\n`));
  }
  return {
    show,
    end(): void {
      show(1, 1);
      if (isTerminal) console.error();
    },
  };
}
