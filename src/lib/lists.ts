/** The list that a block means: the one it names, or the only one there is. */
export const findList = <List extends { name?: string }>(
  lists: readonly List[] | undefined,
  name: string | undefined,
): List | undefined =>
  name === undefined && lists?.length === 1 ? lists[0] : lists?.find((list) => list.name === name);
