// Runs before anything is installed, so it is plain JavaScript and imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

// A packed copy of the project carries its lockfile under the first name.
const LOCKFILES = ['npm-shrinkwrap.json', 'package-lock.json'];

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  if (!existsSync(manifest)) return Boolean(optional);
  return readJson(manifest).version.replace(/^v/, '') === version;
}

const lockfile = LOCKFILES.find((file) => existsSync(file));
if (!lockfile) {
  console.error('package-lock.json is missing. Restore it with: git checkout package-lock.json');
  process.exit(1);
}

const locked = Object.entries(readJson(lockfile).packages).filter(([folder]) => folder);
if (!locked.every(isInstalled)) {
  console.log(`Installing the packages in ${lockfile}. This takes a few minutes, once.`);
  // Windows finds npm only through a shell.
  process.exitCode = spawnSync('npm ci --include=dev', { shell: true, stdio: 'inherit' }).status ?? 1;
}
