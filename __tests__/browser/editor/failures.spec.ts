import { expect, test } from './support';
import { BACKUP, backupPage, BRANCH, FILES, writerAt } from './support/saving';

test.use({ files: FILES });

const answer = (status, json, headers) => (route) => route.fulfill({ status, json, headers });
const isCommit = (request) => request.postData()?.includes('createCommitOnBranch');

/** GitHub does the work, and its answer is lost. */
async function dropAnswer(route) {
  await route.fetch();
  await route.abort();
}

const storedIn = async (page) => JSON.stringify(await page.context().storageState({ indexedDB: true }));

const FAILURES = [
  { at: isCommit, fail: (route) => route.abort(), says: 'Check your connection' },
  {
    at: isCommit,
    fail: answer(200, {
      data: { createCommitOnBranch: null },
      errors: [{ type: 'FORBIDDEN', message: 'No access' }],
    }),
    says: /GitHub refused: “No access”.*write access/,
  },
  {
    at: () => true,
    fail: answer(403, { message: 'API rate limit exceeded' }, { 'Retry-After': '600' }),
    says: /too many requests.*Try again at \d+:\d\d/,
  },
  { at: isCommit, fail: dropAnswer, says: 'Check your connection' },
  { at: (request) => request.url().endsWith('/pulls'), fail: dropAnswer, says: 'Check your connection' },
];

test('a dropped connection, a refusal and a rate limit each keep the edit and say what to do', async ({
  page,
  editor,
}) => {
  const { open, box, press, save, bar } = writerAt(page, editor);
  await open();
  await box('description').fill('Still here.');

  for (const { at, fail, says } of FAILURES) {
    await page.route('**/api/**', (route) => (at(route.request()) ? fail(route) : route.continue()));
    await press('Save');
    await expect(page.getByRole('alertdialog')).toContainText(says);
    await page.unrouteAll({ behavior: 'wait' });
    await press('OK');
    await expect(page.getByRole('alertdialog')).toHaveCount(0);
    await expect(box('description')).toHaveValue('Still here.');
  }

  await save();
  await expect(bar).toContainText('Open request 1');
  await expect(bar.getByRole('alert')).toBeHidden();
  expect(editor.read(BRANCH, BACKUP)).toBe(backupPage({ description: 'Still here.' }));
  expect(editor.problems(BRANCH)).toBe('');
});

test('an edit outlasts an expired sign-in and a reload, and undoes nothing published meanwhile', async ({
  page,
  editor,
}) => {
  const { open, box, press, save } = writerAt(page, editor);
  await open();
  await box('description').click();
  await box('description').fill('Still here.');
  await page.route('**/api/**', answer(401, { message: 'Bad credentials' }));
  await press('Save');
  await expect(page.getByRole('alertdialog')).toContainText(/sign-in has expired.*Reload/);
  await page.unrouteAll({ behavior: 'wait' });
  await press('OK');

  editor.commit({ [BACKUP]: backupPage({ text: 'Every hour.' }) });
  // A quicker reload than a writer's would come before Sveltia has made its copy.
  await expect.poll(() => storedIn(page)).toContain('Still here.');
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await press('Restore');
  await expect(box('description')).toHaveValue('Still here.');
  await save();
  expect(editor.read(BRANCH, BACKUP)).toBe(backupPage({ description: 'Still here.', text: 'Every hour.' }));
  expect(editor.problems(BRANCH)).toBe('');
});
