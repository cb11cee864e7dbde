import { type DocumentNode, parse, print, type Token, TokenKind, visit } from 'graphql';

/** Formats a query. GraphQL's printer drops comments, so each is put back above its subject. */
export function prettify(query: string): string {
  const source = parse(query);
  let text = `${print(source)}\n`;
  const end = { start: text.length, column: 1 };
  // Both documents have the same nodes in the same order.
  const [before, after] = [firstTokens(source), firstTokens(parse(text))];

  // Going backwards leaves the offsets of the earlier text as they are.
  for (let token = source.loc?.endToken ?? null; token !== null; token = token.prev) {
    if (token.kind !== TokenKind.COMMENT) continue;
    const { start, line, prev, value } = token;
    const endsLine = prev?.line === line;
    const index = before.findLastIndex((node) => node.start < start) + (endsLine ? 0 : 1);
    const subject = after[index];
    const at = subject ? firstOnLine(subject) : end;
    text = `${text.slice(0, at.start)}#${value}\n${' '.repeat(at.column - 1)}${text.slice(at.start)}`;
  }
  return text.trimEnd();
}

function firstTokens({ definitions }: DocumentNode): Token[] {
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

/** The lines of a block string count as one, so that no comment lands inside it. */
function firstOnLine(token: Token): Token {
  const { prev, line } = token;
  return prev?.line === line || prev?.kind === TokenKind.BLOCK_STRING ? firstOnLine(prev) : token;
}
