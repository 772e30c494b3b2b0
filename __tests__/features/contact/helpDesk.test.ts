import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { deliver } from '../../../src/features/contact/helpDesk';

const FIELDS = {
  name: ' Jo ',
  lastName: 'Sample',
  email: 'jo@example.com',
  phone: '',
  company: '',
  message: 'Hello\n',
};

async function sendTo(answer) {
  let payload;
  const server = createServer(async (request, response) => {
    if (request.url === '/elsewhere') return response.end();
    payload = await json(request);
    answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const contactEndpoint = `http://127.0.0.1:${server.address().port}/`;
  const accepted = await deliver({ contactEndpoint, contactServiceId: 'desk' }, FIELDS, 'token');
  server.close();
  return { accepted, payload };
}

test('an accepted message arrives trimmed, in the shape that the help desk expects', async () => {
  expect(await sendTo((response) => response.writeHead(202).end())).toEqual({
    accepted: true,
    payload: {
      service_id: 'desk',
      captcha_value: 'token',
      to_email: 'jo@example.com',
      data: {
        from_name: 'Jo Sample',
        from_email: 'jo@example.com',
        from_phone: '',
        company: '',
        message: 'Hello',
        'g-recaptcha-response': 'token',
      },
    },
  });
});

test.each([
  ['a refusal', (response) => response.writeHead(500).end()],
  ['a redirect', (response) => response.writeHead(302, { Location: '/elsewhere' }).end()],
  ['a dropped connection', (response) => response.destroy()],
])('%s is no acceptance', async (_, answer) => {
  expect((await sendTo(answer)).accepted).toBe(false);
});
