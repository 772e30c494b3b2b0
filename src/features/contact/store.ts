import { FORM_SUCCESS_DELAY } from '../../lib/constants';
import { loadDraft, saveDraft } from './draft';
import { deliver, type FormSettings } from './helpDesk';
import { canSend, draftToKeep, nextState, startingState, type FormEvent, type FormState } from './states';

export type Outcome = 'sent' | 'failed';

export interface FormStore {
  getState: () => FormState;
  subscribe: (listener: () => void) => () => void;
  dispatch: (event: FormEvent) => void;
  /** Sends the draft. Does nothing without a token, or while a message is on its way. */
  send: (settings: FormSettings) => Promise<Outcome | undefined>;
}

export function createStore(): FormStore {
  const listeners = new Set<() => void>();
  let state: FormState | undefined;

  const getState = (): FormState => (state ??= startingState(loadDraft()));

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function dispatch(event: FormEvent): void {
    state = nextState(getState(), event);
    saveDraft(draftToKeep(state));
    for (const listener of listeners) listener();
  }

  async function send(settings: FormSettings): Promise<Outcome | undefined> {
    const current = getState();
    if (!canSend(current)) return undefined;

    dispatch({ type: 'sendStarted' });
    if (!(await deliver(settings, current.draft.fields, current.token))) {
      dispatch({ type: 'sendFailed' });
      return 'failed';
    }
    dispatch({ type: 'sendAccepted' });
    await new Promise((resolve) => setTimeout(resolve, FORM_SUCCESS_DELAY));
    dispatch({ type: 'sendFinished' });
    return 'sent';
  }

  return { getState, subscribe, dispatch, send };
}

/** Outlives the page, so that a visitor who leaves while sending comes back to the same message. */
export const tabStore = createStore();
