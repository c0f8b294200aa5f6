/** `main.ts` imports this first, so it is when the script began to run. Google has parsed it by then. */
export const LOADING_BEGAN = Date.now();
