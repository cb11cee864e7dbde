import { z } from 'zod';
import { InvalidRecordError } from '../errors.js';
import { CanonicalText, type Json, type JsonObject, sha256 } from './canonical-json.js';
import { digest, type Field, type Fields } from './fields.js';
import type { Entry, Excerpt, HistoryRecord, RecordedRequest, RequestNames } from './record.js';
import { VERSION_1 } from './version-1.js';

export interface Format {
  readonly version: number;
  readonly entry: Fields;
  readonly request: Fields;
}

interface Line {
  readonly entry: Entry;
  readonly hash: string;
  readonly input: JsonObject;
  readonly outcome: JsonObject;
  readonly request: RequestNames & { readonly document: string; readonly variables: Json };
}

/** One key of an object, with the JSON that stands between its value and the one before. */
interface Member {
  readonly prefix: string;
  readonly name: string;
  readonly field: Field | undefined;
}

const jsonObject = z.custom(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'expected an object',
);

/** Writes and reads the records of one format version. Stored hashes depend on every byte. */
export class Codec {
  private readonly entryMembers: readonly Member[];
  private readonly requestMembers: readonly Member[];
  private readonly lineSchema: z.ZodType;
  private readonly excerptSchema: z.ZodType;
  private readonly valuesSchema: z.ZodType;
  private lastDocument = { source: '', text: CanonicalText.of('') };

  constructor(readonly format: Format) {
    const { entry, request } = format;
    this.entryMembers = membersOf(entry);
    this.requestMembers = membersOf({ ...request, document: undefined, variables: undefined });
    this.valuesSchema = z.object(shapeOf({ ...entry, ...request, hash: digest }, 'schema'));
    const entrySchema = z.strictObject(shapeOf(entry, 'lineSchema'));
    this.excerptSchema = z.strictObject({
      entry: entrySchema,
      input: jsonObject,
      outcome: jsonObject,
    });
    this.lineSchema = z.strictObject({
      entry: entrySchema,
      hash: digest.schema,
      input: jsonObject,
      outcome: jsonObject,
      request: z.strictObject({
        ...shapeOf(request, 'lineSchema'),
        document: z.string(),
        variables: jsonObject.nullable(),
      }),
    });
  }

  /** Joined from texts that are canonical already, so that a large one is not serialised twice. */
  request(names: RequestNames, document: CanonicalText, variables: CanonicalText): RecordedRequest {
    let json = '';
    for (const { prefix, name, field } of this.requestMembers) {
      const text = name === 'document' ? document : variables;
      json += prefix + (field?.toJson(names[name as keyof RequestNames]) ?? text.json);
    }
    return { names, document, variables, text: new CanonicalText(`${json}}`) };
  }

  hash(entry: Entry): string {
    return sha256(this.entryJson(entry));
  }

  /** The record's line in an export, without the line break. */
  line({ entry, hash, input, outcome, request }: HistoryRecord): string {
    return (
      `{"entry":${this.entryJson(entry)},"hash":"${hash}","input":${input.json},` +
      `"outcome":${outcome.json},"request":${request.text.json}}`
    );
  }

  /** The record in a line that has been parsed as JSON. Checks its shape, and no hash. */
  fromJson(json: unknown): HistoryRecord {
    const { entry, hash, input, outcome, request } = parse(this.lineSchema, json) as Line;
    return {
      entry,
      hash,
      input: canonical(input),
      outcome: canonical(outcome),
      request: this.request(request, this.document(request.document), canonical(request.variables)),
    };
  }

  /** Without the hash, which follows from the entry. */
  excerpt({ entry, input, outcome }: Excerpt): string {
    return `{"entry":${this.entryJson(entry)},"input":${input.json},"outcome":${outcome.json}}`;
  }

  excerptFromJson(json: unknown): Excerpt {
    const { entry, input, outcome } = parse(this.excerptSchema, json) as Line;
    return { entry, hash: this.hash(entry), input: canonical(input), outcome: canonical(outcome) };
  }

  /** Checks that each short field of a stored record has a value of its type. */
  checkValues(values: object): void {
    parse(this.valuesSchema, values);
  }

  /** Most records have the document of the one before, and can share its JSON and its hash. */
  private document(source: string): CanonicalText {
    if (source !== this.lastDocument.source)
      this.lastDocument = { source, text: canonical(source) };
    return this.lastDocument.text;
  }

  private entryJson(entry: Entry): string {
    let json = '';
    for (const { prefix, name, field } of this.entryMembers) {
      json += prefix + (field as Field).toJson(entry[name as keyof Entry]);
    }
    return `${json}}`;
  }
}

/** New records are written with this one. Every earlier one stays in CODECS for good. */
export const CURRENT_CODEC = new Codec(VERSION_1);

const CODECS = new Map<unknown, Codec>([[VERSION_1.version, CURRENT_CODEC]]);

/** The codec that a record's entry names. */
export function codecOf({ version }: { readonly version?: unknown }): Codec {
  const codec = CODECS.get(version);
  if (codec !== undefined) return codec;
  const known = [...CODECS.keys()].join(' or ');
  throw notARecord(`entry.version: expected ${known}; a newer KnightQL may read it`);
}

export function makeLine(record: HistoryRecord): string {
  return codecOf(record.entry).line(record);
}

/** Throws an InvalidRecordError unless the line has the shape of a record. */
export function parseLine(line: string): HistoryRecord {
  const { codec, json } = parseJson(line);
  return codec.fromJson(json);
}

export function makeExcerpt(excerpt: Excerpt): string {
  return codecOf(excerpt.entry).excerpt(excerpt);
}

/** Throws an InvalidRecordError unless the text has the shape of an excerpt. */
export function parseExcerpt(text: string): Excerpt {
  const { codec, json } = parseJson(text);
  return codec.excerptFromJson(json);
}

function parseJson(text: string): { codec: Codec; json: unknown } {
  let json: { entry?: object | null } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw new InvalidRecordError('is not JSON; it may be cut short, or wrapped by an editor');
  }
  // Any codec can say what is wrong with a line that has no entry.
  return { codec: json?.entry == null ? CURRENT_CODEC : codecOf(json.entry), json };
}

/** In the order that canonical JSON has them. */
function membersOf(fields: Readonly<Record<string, Field | undefined>>): Member[] {
  return Object.keys(fields)
    .sort()
    .map((name, index) => ({
      prefix: `${index === 0 ? '{' : ','}"${name}":`,
      name,
      field: fields[name],
    }));
}

function shapeOf(fields: Fields, preferred: 'schema' | 'lineSchema'): z.ZodRawShape {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, field[preferred] ?? field.schema]),
  );
}

function parse(schema: z.ZodType, value: unknown): unknown {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
  // The message may quote a key from the file, and is shown on a terminal.
  const printable = message.slice(0, 200).replace(/[^ -~]/g, '?');
  throw notARecord(path.length === 0 ? printable : `${path.join('.')}: ${printable}`);
}

function canonical(value: Json): CanonicalText {
  try {
    return CanonicalText.of(value);
  } catch {
    throw notARecord('it nests too deeply');
  }
}

function notARecord(reason: string): InvalidRecordError {
  return new InvalidRecordError(`is not a record (${reason})`);
}
