export const isDevelopment = process.env.gatsby_executing_command === 'develop';

/** A preview shows drafts and is never indexed. */
export const isPreview = process.env.GATSBY_PREVIEW === 'true';
