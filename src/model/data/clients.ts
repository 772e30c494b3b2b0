import { z } from 'zod';

export const clients = z.looseObject({});

export type Clients = z.output<typeof clients>;
