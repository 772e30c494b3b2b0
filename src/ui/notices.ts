import { createContext, use } from 'react';

export interface Notice {
  kind: 'success' | 'error';
  text: string;
}

/** Shows a notice in the frame's notice area, in place of the last one. `null` clears it. */
export type Notify = (notice: Notice | null) => void;

export const NotifyContext = createContext<Notify>(() => {});

/** The area outlives any one page, so a notice still shows after the visitor has moved on. */
export const useNotify = (): Notify => use(NotifyContext);
