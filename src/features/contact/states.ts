import { EMPTY_DRAFT, mergeDraft, type Draft } from './draft';
import { FIELD_NAMES, isBlank, type Fields } from './fields';

export interface FormState {
  /** `accepted` is the pause between the help desk's answer and the success notice. */
  phase: 'idle' | 'sending' | 'accepted' | 'sent' | 'failed';
  /** Nothing is fetched from the captcha's provider while it is `waiting`. */
  captcha: 'waiting' | 'loading' | 'ready' | 'expired' | 'unavailable';
  token: string | null;
  /** Counts finished attempts. A token is good once, so each one resets the captcha. */
  attempts: number;
  draft: Draft;
}

export type FormEvent =
  | { type: 'arrived'; typed: Fields; topic: string }
  | { type: 'edited'; fields: Fields }
  | { type: 'focused' | 'left' }
  | { type: 'captchaLoaded' | 'captchaExpired' | 'captchaFailed' }
  | { type: 'captchaSolved'; token: string }
  | { type: 'sendStarted' | 'sendAccepted' | 'sendFinished' | 'sendFailed' };

export const startingState = (draft: Draft): FormState => ({
  phase: draft.unconfirmed ? 'failed' : 'idle',
  captcha: 'waiting',
  token: null,
  attempts: 0,
  draft,
});

export const isBusy = ({ phase }: FormState): boolean => phase === 'sending' || phase === 'accepted';

export const canSend = (state: FormState): state is FormState & { token: string } =>
  state.token !== null && !isBusy(state);

/** An accepted message is not kept, so that a reload during the pause cannot send it twice. */
export const draftToKeep = ({ phase, draft }: FormState): Draft =>
  phase === 'accepted' ? EMPTY_DRAFT : draft;

const withCaptcha = (state: FormState): FormState =>
  state.captcha === 'waiting' ? { ...state, captcha: 'loading' } : state;

/** The thanks for one message make way for the next, and a failure ends with the text that failed. */
function withDraft(state: FormState, draft: Draft): FormState {
  const holdsText = FIELD_NAMES.some((name) => !isBlank(draft.fields[name]));
  if (!holdsText) return { ...state, phase: 'idle', draft: { ...draft, unconfirmed: false } };
  return withCaptcha({ ...state, phase: draft.unconfirmed ? 'failed' : 'idle', draft });
}

const afterAttempt = (state: FormState): FormState => ({
  ...state,
  captcha: state.captcha === 'expired' ? 'ready' : state.captcha,
  token: null,
  attempts: state.attempts + 1,
});

export function nextState(state: FormState, event: FormEvent): FormState {
  switch (event.type) {
    case 'arrived':
      return isBusy(state)
        ? withCaptcha(state)
        : withDraft(state, mergeDraft(state.draft, event.typed, event.topic));
    case 'edited':
      return isBusy(state) ? state : withDraft(state, { ...state.draft, fields: event.fields });
    case 'focused':
      return withCaptcha(state);
    case 'left':
      return { ...state, captcha: 'waiting', token: null };

    case 'captchaLoaded':
      return { ...state, captcha: 'ready', token: null };
    case 'captchaSolved':
      return { ...state, captcha: 'ready', token: event.token };
    case 'captchaExpired':
      return { ...state, captcha: 'expired', token: null };
    case 'captchaFailed':
      return { ...state, captcha: 'unavailable', token: null };

    case 'sendStarted':
      return { ...state, phase: 'sending', draft: { ...state.draft, unconfirmed: true } };
    case 'sendAccepted':
      return { ...state, phase: 'accepted' };
    case 'sendFinished':
      return { ...afterAttempt(state), phase: 'sent', draft: EMPTY_DRAFT };
    case 'sendFailed':
      return { ...afterAttempt(state), phase: 'failed' };
  }
}
