import { z } from 'zod';

export const payroll = z.looseObject({});

export type Payroll = z.output<typeof payroll>;
