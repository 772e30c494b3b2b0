import { ensureChromium } from './chromium';
import { runCommand } from './command';

runCommand(() => console.log(`Using ${ensureChromium()}`));
