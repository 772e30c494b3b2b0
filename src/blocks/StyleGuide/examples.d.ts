/* eslint-disable @typescript-eslint/consistent-type-imports -- a declared module has no other way to import by path */

/** Written by src/build/examples on every build. */
declare module '@examples' {
  import type { ComponentType } from 'react';

  export type Example = import('../../model/example').BlockExample<
    ComponentType<{ fill: (text: string) => string }>
  >;
  export const examples: Example[];
  export const gallery: import('../../model/example').Gallery;
}
