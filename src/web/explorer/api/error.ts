import * as z from 'zod/mini';

const ErrorBody = z.object({
  data: z.optional(z.unknown()),
  errors: z.array(
    z.object({
      message: z.string(),
      path: z.optional(z.array(z.union([z.string(), z.number()]))),
      extensions: z.optional(z.object({ code: z.optional(z.string()) })),
    }),
  ),
});

export class ApiError extends Error {
  readonly code: string | undefined;
  readonly body: z.infer<typeof ErrorBody> | undefined;

  constructor(status: number, json: unknown) {
    const body = ErrorBody.safeParse(json).data;
    const first = body?.errors[0];
    const code = first?.extensions?.code;
    // The server's UNAUTHENTICATED message is about an HTTP header, which a page's user never sets.
    super(
      code === 'UNAUTHENTICATED'
        ? 'This server needs an API key. Choose Enter key.'
        : (first?.message ?? `The server answered with status ${status}.`),
    );
    this.code = code;
    this.body = body;
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.code : undefined;
}
