import { isCollection, isNode, isPair, type Node } from 'yaml';

/**
 * Looks at each node in the order written, and says whether it stands between { } or [ ]. The library's `visit`
 * copies and freezes a list of ancestors at every node, which tells on a site of hundreds of pages.
 */
export function eachNode(
  part: unknown,
  look: (node: Node, inBrackets: boolean) => void,
  inBrackets = false,
): void {
  if (isNode(part)) look(part, inBrackets);
  if (isPair(part)) for (const half of [part.key, part.value]) eachNode(half, look, inBrackets);
  if (isCollection(part)) for (const item of part.items) eachNode(item, look, inBrackets || part.flow);
}
