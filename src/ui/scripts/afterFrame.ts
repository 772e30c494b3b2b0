/** Takes a step once the next frame has been painted. */
export const afterFrame = (step: () => void): void => void requestAnimationFrame(() => setTimeout(step));
