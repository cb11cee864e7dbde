import { GraphQLError, Lexer, Source, TokenKind } from 'graphql';
import { overLimit } from '../errors.js';
import { formatInteger, formatMebibytes } from '../notation/text.js';
import { LIMITS } from './limits.js';

const { documentBytes, lines: maxLines, tokens: maxTokens, nesting: maxNesting } = LIMITS.request;

const NESTING_CHANGE: Partial<Record<TokenKind, number>> = {
  [TokenKind.BRACE_L]: 1,
  [TokenKind.BRACKET_L]: 1,
  [TokenKind.BRACE_R]: -1,
  [TokenKind.BRACKET_R]: -1,
};

/**
 * Refuses a GraphQL document that is too large or deep, before the recursive parser and validator
 * see it. A fragment may be spread at the deepest point of another definition, so the limit on
 * nesting applies to the sum of all the definitions' depths.
 */
export function checkDocument(document: string): void {
  const bytes = Buffer.byteLength(document);
  if (bytes > documentBytes) {
    throw overLimit(
      `The document may have at most ${formatMebibytes(documentBytes)}, but has ` +
        `${formatInteger(bytes)} bytes. Send large arguments as variables.`,
    );
  }
  // A short document with few brackets cannot exceed the other limits, so it skips the lexer.
  if (bytes <= maxTokens && (document.match(/[{[]/g)?.length ?? 0) <= maxNesting) return;

  if (document.split(/\r\n?|\n/, maxLines + 1).length > maxLines) {
    throw overLimit(
      `The document may have at most ${formatInteger(maxLines)} lines. ` +
        'Send large arguments as variables.',
    );
  }

  const lexer = new Lexer(new Source(document));
  let [earlierNesting, deepest, nesting] = [0, 0, 0];
  for (let tokens = 1; ; tokens++) {
    const kind = nextToken(lexer);
    if (kind === TokenKind.EOF) return;
    if (tokens > maxTokens) {
      throw overLimit(
        `The document may have at most ${formatInteger(maxTokens)} tokens. ` +
          'Send large arguments as variables.',
      );
    }
    nesting += NESTING_CHANGE[kind] ?? 0;
    deepest = Math.max(deepest, nesting);
    if (earlierNesting + deepest > maxNesting) {
      throw overLimit(
        `The document's operations and fragments together nest more than ${maxNesting} brackets ` +
          `deep. Fields may nest at most ${LIMITS.request.depth} deep.`,
      );
    }
    if (nesting === 0) [earlierNesting, deepest] = [earlierNesting + deepest, 0];
  }
}

/** Treats a syntax error as the end of the document, and leaves it for the parser to report. */
function nextToken(lexer: Lexer): TokenKind {
  try {
    return lexer.advance().kind;
  } catch (error) {
    if (error instanceof GraphQLError) return TokenKind.EOF;
    throw error;
  }
}
