import { CanonicalText } from '../format/canonical-json.js';
import type { Entry, RecordedRequest, RequestNames } from '../format/record.js';
import type { ContentColumns } from '../storage/row.js';

/** The entry's fields that say what was computed. The writer works out all the others. */
export type Facts = Omit<
  Entry,
  keyof ContentColumns | 'version' | 'id' | 'sequence' | 'previousHash' | 'createdAt'
>;

/** The drafts of one request share this object, so that it is copied and hashed once. */
export type DraftRequest = Omit<RecordedRequest, 'text'>;

/** A record before it is hashed and given its place in the chain. */
export interface Draft {
  readonly facts: Facts;
  readonly input: CanonicalText;
  readonly outcome: CanonicalText;
  readonly request: DraftRequest;
}

/** Drafts as they cross between threads. Strings are copied far faster than objects are. */
export interface EncodedDrafts {
  /** JSON: the facts of each draft, and the names of its request unless that is the one before's. */
  readonly json: string;
  /** For each draft: the document and variables where it has names, then the input and outcome. */
  readonly texts: readonly string[];
}

type Heading = [facts: Facts, names?: RequestNames];

export function encodeDrafts(drafts: readonly Draft[]): EncodedDrafts {
  const texts: string[] = [];
  const headings = drafts.map(({ facts, input, outcome, request }, index): Heading => {
    const isNew = request !== drafts[index - 1]?.request;
    if (isNew) texts.push(request.document.json, request.variables.json);
    texts.push(input.json, outcome.json);
    return isNew ? [facts, request.names] : [facts];
  });
  return { json: JSON.stringify(headings), texts };
}

export function decodeDrafts({ json, texts }: EncodedDrafts): Draft[] {
  let position = 0;
  const nextText = (): CanonicalText => new CanonicalText(texts[position++] as string);
  let request: DraftRequest | undefined;
  return (JSON.parse(json) as Heading[]).map(([facts, names]) => {
    if (names !== undefined) request = { names, document: nextText(), variables: nextText() };
    return { facts, input: nextText(), outcome: nextText(), request: request as DraftRequest };
  });
}
