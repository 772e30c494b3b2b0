export interface Redirect {
  to: string;
  status: number;
}

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line));

function matches(pattern: string, path: string): boolean {
  const [start = '', end] = pattern.split('*');
  return end === undefined
    ? path === start
    : path.startsWith(start) && path.slice(start.length).endsWith(end);
}

/** What a _headers file adds to a path. A header that two rules set is joined, as on Cloudflare Pages. */
export function headersFor(path: string, headersFile: string): Headers {
  const headers = new Headers();
  let applies = false;
  for (const line of linesOf(headersFile)) {
    const [, name, value] = /^\s+([\w-]+):(.*)$/.exec(line) ?? [];
    if (!name) applies = matches(line.trim(), path);
    else if (applies) headers.append(name, value ?? '');
  }
  return headers;
}

/** The first rule of a _redirects file that names the path. */
export function redirectFor(path: string, redirectsFile: string): Redirect | undefined {
  const rules = linesOf(redirectsFile).map((line) => line.trim().split(/\s+/));
  const [, to, status = '302'] = rules.find(([from]) => from === path) ?? [];
  return to ? { to, status: parseInt(status, 10) } : undefined;
}
