import { parseArgs } from 'node:util';
import { runCommand, wholeNumber } from './command';
import { serveSite } from './host/server';

runCommand(async () => {
  const { values } = parseArgs({
    options: { port: { type: 'string', default: '9000' }, dir: { type: 'string', default: 'public' } },
  });
  const { origin } = await serveSite(values.dir, wholeNumber('port', values.port, [0, 65_535]));
  console.log(`Serving ${values.dir} at ${origin}/`);
});
