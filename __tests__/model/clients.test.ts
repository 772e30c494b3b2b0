import { clients } from '../../src/model/data/clients';

const client = {
  name: 'Alpha',
  seal: 'flag',
  type: 'County',
  category: 'Local',
  location: 'Town',
  description: 'Work.',
};
const local = { name: 'Local', id: 'local' };

const refusedAt = (changes) =>
  clients.shape.public
    .safeParse({ types: ['County'], categories: [local], firstShown: '9', clients: [client], ...changes })
    .error?.issues.map(({ path }) => path.join('.'));

test('a client of a listed type and category is accepted', () => {
  expect(refusedAt({})).toBeUndefined();
});

test.each([
  ['type', 'Conty'],
  ['category', 'Federal'],
  ['state', 'XX'],
])('a client whose %s is %s would drop out of a filter, tab or map, and is refused', (field, value) => {
  expect(refusedAt({ clients: [client, { ...client, [field]: value }] })).toEqual([`clients.1.${field}`]);
});

test.each(['local', 'all'])('a second tab cannot have the id %s', (id) => {
  expect(refusedAt({ categories: [local, { name: 'State', id }] })).toEqual(['categories.1.id']);
});
