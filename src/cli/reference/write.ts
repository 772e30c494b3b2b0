import { writeFileSync } from 'node:fs';
import { referenceFiles } from '.';

for (const [file, text] of Object.entries(referenceFiles())) writeFileSync(file, text);
