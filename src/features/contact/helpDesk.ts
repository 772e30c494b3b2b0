import { FORM_SEND_TIMEOUT } from '../../lib/constants';
import type { Services } from '../../model/services';
import { mapFields, type Fields } from './fields';

export type FormSettings = Required<
  Pick<Services, 'contactEndpoint' | 'contactServiceId' | 'recaptchaSiteKey'>
>;

export const isSetUp = (services: Services): services is Services & FormSettings =>
  Boolean(services.contactEndpoint && services.contactServiceId && services.recaptchaSiteKey);

function payloadOf(serviceId: string, fields: Fields, token: string): object {
  const { name, lastName, email, phone, company, message } = mapFields((field) => fields[field].trim());
  return {
    service_id: serviceId,
    captcha_value: token,
    to_email: email,
    data: {
      from_name: `${name} ${lastName}`,
      from_email: email,
      from_phone: phone,
      company,
      message,
      'g-recaptcha-response': token,
    },
  };
}

/** Whether the help desk accepted the message. A refusal, a dropped connection and silence are all a no. */
export async function deliver(settings: FormSettings, fields: Fields, token: string): Promise<boolean> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), FORM_SEND_TIMEOUT);
  try {
    const response = await fetch(settings.contactEndpoint, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(payloadOf(settings.contactServiceId, fields, token)),
      signal: patience.signal,
      // Carries on if the visitor closes the tab.
      keepalive: true,
      // A redirect drops the body, and the page that it leads to would pass for an acceptance.
      redirect: 'error',
    });
    return response.ok;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
