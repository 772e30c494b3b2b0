/** Words for a data file's schema, each its own path ("notes.sent.title"), so that no test depends on the copy. */
export const wordsOf = (schema, path = []) =>
  schema.shape
    ? Object.fromEntries(
        Object.entries(schema.shape).map(([key, field]) => [key, wordsOf(field, [...path, key])]),
      )
    : path.join('.');
