let heard = false;

/** Settles on the first key, click or tap. Nothing may sound before it. */
export const firstInput = new Promise<void>((resolve) => {
  const hear = (): void => {
    heard = true;
    resolve();
  };
  for (const type of ["keydown", "click"]) addEventListener(type, hear, { capture: true, once: true });
});

export const hasHadInput = (): boolean => heard;
