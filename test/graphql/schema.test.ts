import { readFileSync } from 'node:fs';
import {
  buildSchema,
  findBreakingChanges,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isObjectType,
} from 'graphql';
import { describe, expect, it } from 'vitest';
import { createSchema, schemaFile } from '../../src/graphql/schema.js';
import { startTestServer } from '../support/server.js';

describe('introspection', () => {
  it('lists no directive location that the October 2021 specification lacks', async () => {
    const { ask } = await startTestServer();
    const { directives } = await ask('{ __schema { directives { name locations } } }');
    expect(directives).toContainEqual({
      name: 'deprecated',
      locations: [
        'FIELD_DEFINITION',
        'ARGUMENT_DEFINITION',
        'INPUT_FIELD_DEFINITION',
        'ENUM_VALUE',
      ],
    });
    expect(directives.flatMap(({ locations }: any) => locations)).not.toContain(
      'DIRECTIVE_DEFINITION',
    );
  });
});

describe('the schema', () => {
  it('is what schema.graphql says (run "npm run schema" after changing it)', () => {
    expect(readFileSync('schema.graphql', 'utf8')).toBe(schemaFile());
  });

  it('begins with the three main questions', () => {
    const fields = schemaFile().match(/(?<=^ {2})\w+(?=\()/gm)!;
    expect(fields.slice(0, 3)).toEqual(['reachableCount', 'shortestPath', 'dialerCount']);
  });

  it('breaks no program written against the released one', () => {
    const released = buildSchema(
      readFileSync('test/support/fixtures/released-schema.graphql', 'utf8'),
    );
    expect(findBreakingChanges(released, buildSchema(schemaFile()))).toEqual([]);
  });

  it('describes every type, field, argument and enum value', () => {
    const types = Object.values(createSchema().getTypeMap()).filter(
      ({ name }) => !name.startsWith('__'),
    );
    const parts = types.flatMap((type) => {
      const hasFields = isObjectType(type) || isInterfaceType(type) || isInputObjectType(type);
      const members = hasFields
        ? Object.values(type.getFields())
        : isEnumType(type)
          ? type.getValues()
          : [];
      const own = ['Query', 'Mutation'].includes(type.name) ? [] : [type];
      return [...own, ...members, ...members.flatMap((member: any) => member.args ?? [])];
    });
    expect(parts.length).toBeGreaterThan(150);
    expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
  });
});
