import { z } from 'zod';

export const jobs = z.looseObject({});

export type Jobs = z.output<typeof jobs>;
