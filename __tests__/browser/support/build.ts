import { runCommand } from '../../../src/cli/command';
import { buildSite, copyProject } from '../../../src/cli/projectCopy';
import { TEST_SETTINGS } from './services';
import { TEST_PROJECT } from './site';

runCommand(() => {
  copyProject(TEST_PROJECT);
  buildSite(TEST_PROJECT, { ...TEST_SETTINGS, GATSBY_PREVIEW: 'false' });
});
