import { buildSchema, graphqlSync } from 'graphql';
import { graphqlTypes } from '../../src/build/graphqlTypes';
import { frontmatter } from '../../src/model/page';

const schema = buildSchema(
  `directive @dontInfer on OBJECT\n type Query { page: Page }\n ${graphqlTypes('Page', frontmatter)}`,
);

test('every field of the model is a GraphQL field, required where the model requires it', () => {
  const fields = schema.getType('Page').getFields();
  expect(Object.keys(fields)).toEqual(Object.keys(frontmatter.shape));
  expect(['title', 'order', 'draft', 'keywords'].map((name) => String(fields[name].type))).toEqual([
    'String!',
    'Float',
    'Boolean',
    '[String!]',
  ]);
});

test('lists and every kind of picture can be queried field by field', () => {
  const page = frontmatter.parse({
    title: '0123',
    description: 'A page.',
    stats: [{ items: [{ value: '2.30', label: 'Seconds' }] }],
    picture: { kind: 'flow', title: 'Release', rows: [{ title: 'Build' }] },
  });
  const source =
    '{ page { title stats { items { value } } picture { kind question rows { title percent } } } }';

  expect(graphqlSync({ schema, source, rootValue: { page } })).toEqual({
    data: {
      page: {
        title: '0123',
        stats: [{ items: [{ value: '2.30' }] }],
        picture: { kind: 'flow', question: null, rows: [{ title: 'Build', percent: null }] },
      },
    },
  });
});
