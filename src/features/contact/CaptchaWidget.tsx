import { useEffect, useReducer, useRef, type ReactElement } from 'react';
import ReCAPTCHA from 'react-google-recaptcha';
import type { FormStore } from './store';

declare global {
  interface Window {
    grecaptcha?: { render?: unknown; ready?: (callback: () => void) => void };
  }
}

export interface WidgetProps {
  siteKey: string;
  size: 'normal' | 'compact';
  /** The captcha resets whenever this changes. */
  attempts: number;
  dispatch: FormStore['dispatch'];
}

/** Turns react-google-recaptcha's callbacks into the form's events. */
export function CaptchaWidget({ siteKey, size, attempts, dispatch }: WidgetProps): ReactElement {
  const widget = useRef<ReCAPTCHA>(null);
  const resetAt = useRef(attempts);
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);

  useEffect(() => {
    if (resetAt.current !== attempts) widget.current?.reset();
    resetAt.current = attempts;
  }, [attempts]);

  /** A blocked script is reported here, and never to onErrored. */
  function onScript({ errored }: { errored?: boolean } = {}): void {
    if (errored) return dispatch({ type: 'captchaFailed' });
    if (window.grecaptcha?.render) return dispatch({ type: 'captchaLoaded' });

    // On a return visit the library takes a half-loaded `grecaptcha` for a whole one, and waits no further.
    window.grecaptcha?.ready?.(() => {
      if (!widget.current) return;
      renderAgain();
      dispatch({ type: 'captchaLoaded' });
    });
  }

  // Google goes on calling a widget that has left the page, whose expiry must not cost its successor a token.
  const report: FormStore['dispatch'] = (event) => {
    if (widget.current) dispatch(event);
  };

  return (
    <ReCAPTCHA
      ref={widget}
      sitekey={siteKey}
      size={size}
      asyncScriptOnLoad={onScript}
      onChange={(token) => report(token ? { type: 'captchaSolved', token } : { type: 'captchaExpired' })}
      onErrored={() => report({ type: 'captchaFailed' })}
    />
  );
}
