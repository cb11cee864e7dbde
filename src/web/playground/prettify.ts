import { type DocumentNode, parse, print, type Token, TokenKind, visit } from 'graphql';

/**
 * Formats a query. GraphQL's printer drops comments, so each is put back above the line that holds
 * its subject: the node before it if the comment follows code on its line, or else the node after.
 */
export function prettify(query: string): string {
  const source = parse(query);
  let text = `${print(source)}\n`;
  const end = { start: text.length, column: 1 };
  // Both documents have the same nodes in the same order, so an index means the same in each.
  const [original, printed] = [nodeStartTokens(source), nodeStartTokens(parse(text))];

  // The last comment is inserted first, so that the offsets still to be used do not shift.
  for (let token = source.loc?.endToken ?? null; token !== null; token = token.prev) {
    if (token.kind !== TokenKind.COMMENT) continue;
    const { start, line, prev, value } = token;
    const followsCode = prev?.line === line;
    const index = original.findLastIndex((node) => node.start < start) + (followsCode ? 0 : 1);
    const subject = printed[index];
    const at = subject ? firstOnLine(subject) : end;
    const indent = ' '.repeat(at.column - 1);
    text = `${text.slice(0, at.start)}#${value}\n${indent}${text.slice(at.start)}`;
  }
  return text.trimEnd();
}

function nodeStartTokens({ definitions }: DocumentNode): Token[] {
  const tokens: Token[] = [];
  for (const definition of definitions) {
    visit(definition, {
      enter({ loc }) {
        if (loc) tokens.push(loc.startToken);
      },
    });
  }
  return tokens;
}

/** Finds a line's first token. A block string counts as one line, so no comment lands inside it. */
function firstOnLine(token: Token): Token {
  const { prev, line } = token;
  return prev?.line === line || prev?.kind === TokenKind.BLOCK_STRING ? firstOnLine(prev) : token;
}
