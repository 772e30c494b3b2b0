/** Runs a command, and shows a failure as its message alone. */
export function runCommand(main: () => Promise<void> | void): void {
  Promise.resolve()
    .then(main)
    .catch((error: Error) => {
      console.error(error.message);
      process.exitCode = 1;
    });
}

export function wholeNumber(option: string, typed: string, [least, most]: [number, number]): number {
  const value = Number(typed);
  if (/^\d+$/.test(typed) && value >= least && value <= most) return value;
  throw new Error(`--${option} takes a whole number from ${least} to ${most}, not "${typed}".`);
}
