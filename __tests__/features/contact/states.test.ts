import { EMPTY_DRAFT } from '../../../src/features/contact/draft';
import { canSend, draftToKeep, nextState, startingState } from '../../../src/features/contact/states';

const EMPTY = EMPTY_DRAFT.fields;
const FILLED = { ...EMPTY, name: 'Jordan', message: 'Hello' };

const edited = (fields) => ({ type: 'edited', fields });
const arrived = (topic = '') => ({ type: 'arrived', typed: EMPTY, topic });
const READY = [edited(FILLED), 'captchaLoaded', { type: 'captchaSolved', token: 'token' }];

const after = (...events) =>
  events.reduce(
    (state, event) => nextState(state, typeof event === 'string' ? { type: event } : event),
    startingState(EMPTY_DRAFT),
  );

test('the captcha waits until the form has focus or holds text', () => {
  expect(after(arrived()).captcha).toBe('waiting');
  for (const event of ['focused', arrived('Topic'), edited(FILLED)])
    expect(after(event).captcha).toBe('loading');
  expect(after(...READY, 'focused').captcha).toBe('ready');
});

test('a solved captcha is what allows sending', () => {
  expect(canSend(after(edited(FILLED), 'captchaLoaded'))).toBe(false);
  expect(canSend(after(...READY))).toBe(true);
});

test.each(['captchaExpired', 'captchaFailed', 'captchaLoaded', 'left', 'sendStarted'])(
  'nothing can be sent after %s',
  (event) => expect(canSend(after(...READY, event))).toBe(false),
);

test('a captcha that was given up on may still arrive', () => {
  expect(after('focused', 'captchaFailed', 'captchaLoaded').captcha).toBe('ready');
});

test('a failure keeps the text and spends the token', () => {
  expect(after(...READY, 'sendStarted', 'sendFailed')).toMatchObject({
    phase: 'failed',
    token: null,
    attempts: 1,
    draft: { fields: FILLED },
  });
});

test('a failure stays through edits, and ends when the form is emptied', () => {
  const failed = [...READY, 'sendStarted', 'sendFailed'];
  expect(after(...failed, edited({ ...FILLED, name: 'Jo' })).phase).toBe('failed');
  expect(after(...failed, edited(EMPTY), edited(FILLED)).phase).toBe('idle');
});

test('an accepted message can be neither resent nor restored during the pause', () => {
  const state = after(...READY, 'sendStarted', 'sendAccepted');
  expect(canSend(state)).toBe(false);
  expect(draftToKeep(state)).toEqual(EMPTY_DRAFT);
});

test('success empties the form, and its thanks make way for the next message', () => {
  const sent = [...READY, 'sendStarted', 'sendAccepted', 'sendFinished'];
  expect(after(...sent)).toMatchObject({ phase: 'sent', token: null, attempts: 1, draft: EMPTY_DRAFT });
  expect(after(...sent, edited(FILLED)).phase).toBe('idle');
});

test('coming back while sending finds the same message on its way', () => {
  expect(after(...READY, 'sendStarted', 'left', arrived('Topic'))).toMatchObject({
    phase: 'sending',
    draft: { fields: FILLED },
  });
});

test('a reload while sending never passes for a success', () => {
  expect(startingState(draftToKeep(after(...READY, 'sendStarted'))).phase).toBe('failed');
});
