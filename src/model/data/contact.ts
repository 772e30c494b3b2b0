import { z } from 'zod';

export const contact = z.looseObject({});

export type Contact = z.output<typeof contact>;
