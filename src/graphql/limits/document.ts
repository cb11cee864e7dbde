import { GraphQLError, Lexer, Source, TokenKind } from 'graphql';
import { LIMITS } from '../../service/limits.js';
import { grouped, mebibytes, overLimit } from '../../service/refusal.js';

const { documentBytes, tokens: maxTokens, nesting: maxNesting } = LIMITS.request;

const NESTING_CHANGE: Partial<Record<TokenKind, number>> = {
  [TokenKind.BRACE_L]: 1,
  [TokenKind.BRACKET_L]: 1,
  [TokenKind.BRACE_R]: -1,
  [TokenKind.BRACKET_R]: -1,
};

/** Refuses a text that is too much to parse. The parser recurses, so this has to come before it. */
export function checkDocument(document: string): void {
  const bytes = Buffer.byteLength(document);
  if (bytes > documentBytes) {
    throw overLimit(
      `The document may have at most ${mebibytes(documentBytes)}, but has ${grouped(bytes)} bytes. ` +
        'Send large arguments as variables.',
    );
  }
  // The usual document cannot be over either limit, and is spared the lexer.
  if (bytes <= maxTokens && (document.match(/[{[]/g)?.length ?? 0) <= maxNesting) return;

  const lexer = new Lexer(new Source(document));
  for (let tokens = 1, nesting = 0; ; tokens++) {
    const kind = nextToken(lexer);
    if (kind === TokenKind.EOF) return;
    if (tokens > maxTokens) {
      throw overLimit(
        `The document may have at most ${grouped(maxTokens)} tokens. ` +
          'Send large arguments as variables.',
      );
    }
    nesting += NESTING_CHANGE[kind] ?? 0;
    if (nesting > maxNesting) {
      throw overLimit(
        `The document nests brackets more than ${maxNesting} deep. ` +
          `Fields may nest at most ${LIMITS.request.depth} deep.`,
      );
    }
  }
}

/** A syntax error ends the count, and is left for the parser to report. */
function nextToken(lexer: Lexer): TokenKind {
  try {
    return lexer.advance().kind;
  } catch (error) {
    if (error instanceof GraphQLError) return TokenKind.EOF;
    throw error;
  }
}
