import type { IconShape } from '../../model/view';

/** Lucide's circle-alert. */
export const ALERT: IconShape = [
  ['circle', { cx: '12', cy: '12', r: '10' }],
  ['path', { d: 'M12 8v4m0 4h.01' }],
];
