import type { Content } from '../model/content';
import { assemble } from './assemble';
import { inspect } from './inspect';
import { launchList, type LaunchGroup } from './launch';
import type { Problem } from './problem';
import { refused } from './source';

export { addressOf } from './files';
export { formatProblems, type Problem } from './problem';

export interface Reading {
  /** Present whenever site.yaml and the data files could be read, with every page that can be shown. */
  content?: Content;
  problems: Problem[];
  /** What is left to do before the site is published, when it was asked for. */
  launch?: LaunchGroup[];
}

export interface ReadingOptions {
  /** Drafts are always checked. This also puts them among the pages. */
  drafts?: boolean;
  /** Overrides the outside services in site.yaml. */
  env?: NodeJS.ProcessEnv;
  /** Also draws up the launch list. */
  launch?: boolean;
}

/** Reads and checks the content of the project at `root`. It never throws. */
export function readContent(root: string, { drafts = false, env, launch }: ReadingOptions = {}): Reading {
  try {
    const inspection = inspect(root, env);
    return {
      content: assemble(inspection, drafts),
      problems: inspection.problems,
      launch: launch ? launchList(inspection) : undefined,
    };
  } catch (error) {
    const cause = `The content could not be read: ${(error as Error).message}`;
    return { problems: refused('content', [cause, 'Show this message to a developer.']).problems };
  }
}
