import fc from 'fast-check';
import { parseInline } from '../../src/check/markdown/inline';
import { meaningOf } from '../../src/editor/format/prose/meaning';
import { fromRichText, lineToRichText, toRichText } from '../../src/editor/format/prose/richText';

const PIECES = ['Word', 'é', '1', 'WWW.', 'a.com', 'http', '//', '\n', ...' ,.:;"’()?!%$–-@#|=+>*_<&['];
const typed = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => `A ${pieces.join('')}`);
const holdsFor = (check) => fc.assert(fc.property(typed, check), { seed: 1, numRuns: 1000 });

describe('text that is spared the parser reads as the parser would have it', () => {
  test('in prose', () => {
    const meaning = (text) => fromRichText(text).map(meaningOf);
    holdsFor((text) => expect(meaning(text)).toEqual(meaning(`${text}\n`)));
  });

  test('in a setting', () => {
    holdsFor((text) => {
      const children = parseInline(text.trim());
      expect(lineToRichText(text.trim())).toBe(toRichText({ type: 'paragraph', children }));
    });
  });
});
