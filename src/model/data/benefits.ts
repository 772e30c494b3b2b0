import { z } from 'zod';

export const benefits = z.looseObject({});

export type Benefits = z.output<typeof benefits>;
