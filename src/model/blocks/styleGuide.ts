import { defineBlock, noAttributes } from './definition';

export const StyleGuide = defineBlock({
  description: "Every block's examples beside the text to paste, and the icons.",
  attributes: noAttributes,
  topLevel: true,
  once: true,
});
