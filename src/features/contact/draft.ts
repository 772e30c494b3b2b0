import { FIELD_NAMES, isBlank, mapFields, type Fields } from './fields';

export interface Draft {
  fields: Fields;
  /** The sentence that a call to action put in the message. It is ours to replace until the visitor edits it. */
  topic: string;
  /** It was sent, and no acceptance came back. */
  unconfirmed: boolean;
}

export const EMPTY_DRAFT: Draft = { fields: mapFields(() => ''), topic: '', unconfirmed: false };

const ownPart = (message: string, topic: string): string =>
  isBlank(message) || message === topic ? '' : message;

/** Whether there is anything of the visitor's to keep. */
export function hasOwnText({ fields, topic }: Draft): boolean {
  const own = { ...fields, message: ownPart(fields.message, topic) };
  return FIELD_NAMES.some((name) => !isBlank(own[name]));
}

/** A visitor can start typing before their saved message is put back. Neither is given up. */
function joinMessages(saved: string, typed: string): string {
  if (typed.includes(saved)) return typed;
  return saved.includes(typed) ? saved : `${saved}\n\n${typed}`;
}

/** What the form should hold, given a saved draft, what is in its fields already and the address's topic. */
export function mergeDraft(saved: Draft, typed: Fields, newTopic: string): Draft {
  // A text area turns every line break into \n, and an untouched topic must still equal itself.
  const topic = newTopic.replace(/\r\n?/g, '\n') || (hasOwnText(saved) ? saved.topic : '');
  const ownMessage = joinMessages(
    ownPart(saved.fields.message, saved.topic),
    ownPart(typed.message, saved.topic),
  );
  const fields = mapFields((name) => (isBlank(typed[name]) ? saved.fields[name] : typed[name]));
  return { ...saved, topic, fields: { ...fields, message: ownMessage || topic } };
}

const STORAGE_KEY = 'contact-draft';

const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

export function loadDraft(): Draft {
  try {
    const { fields, topic, unconfirmed } = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '');
    return {
      fields: mapFields((name) => asText(fields[name])),
      topic: asText(topic),
      unconfirmed: unconfirmed === true,
    };
  } catch {
    return EMPTY_DRAFT;
  }
}

export function saveDraft(draft: Draft): void {
  try {
    if (hasOwnText(draft)) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
    else sessionStorage.removeItem(STORAGE_KEY);
  } catch {
    // Storage is blocked or full. The draft is still in memory, which lasts until a reload.
  }
}
