import { z } from 'zod';

export const search = z.looseObject({});

export type Search = z.output<typeof search>;
