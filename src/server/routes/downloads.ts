import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { WEIGHTS } from '../../admission/budget.js';
import { visibleOwner } from '../../admission/caller.js';
import { badInput } from '../../errors.js';
import { EXPORT_FORMATS, type ExportFormat, exportText } from '../../history/audit/export.js';
import type { Filter } from '../../history/filter.js';
import type { HistoryStore } from '../../history/store/store.js';
import { quote } from '../../notation/text.js';
import { FILTER_ARGS, parseFilterArgs } from '../filter-args.js';
import { logRequestError } from '../http-errors.js';
import { resetSocket } from '../socket.js';

type Query = Partial<Record<string, string | string[]>>;

const MEDIA_TYPES: Record<ExportFormat, string> = {
  jsonl: 'application/x-ndjson; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
};

export function registerDownloads(
  routes: FastifyInstance,
  store: HistoryStore,
  logger: Logger,
): void {
  for (const format of EXPORT_FORMATS) {
    routes.route<{ Querystring: Query }>({
      method: ['GET', 'HEAD'],
      url: `/history.${format}`,
      handler: async (request, reply) => {
        const filter = parseFilter(request.query);
        void reply
          .type(MEDIA_TYPES[format])
          .header('content-disposition', `attachment; filename="history.${format}"`);
        // HEAD sends an empty stream, so that it gets GET's headers, even those for compression.
        if (request.method === 'HEAD') return reply.send(Readable.from([]));

        const { budget, caller, inTurn } = request.scope;
        budget.spend(WEIGHTS.longRead);
        const selection = await store.select(filter, { owner: visibleOwner(caller), inTurn });
        const body = Readable.from(exportText(selection, format), { objectMode: false });
        resetOnFailure(reply, body, logger);
        return reply.send(body);
      },
    });
  }
}

/** Only a reset can tell the client that a download has stalled or failed partway. */
function resetOnFailure({ request, raw }: FastifyReply, body: Readable, logger: Logger): void {
  const { socket } = request.raw;
  raw.on('timeout', () => resetSocket(socket));
  body.on('error', (error) => {
    // Before the headers are sent, the usual error handler answers. A client that has left is no
    // failure of ours.
    if (!raw.headersSent || socket.destroyed) return;
    logRequestError(logger, request, error);
    // A download with no socket is pipelined behind other responses, which a reset would cut off.
    if (raw.socket !== null) resetSocket(socket);
  });
}

/** Refuses an unknown filter, since ignoring it would silently give the wrong records. */
function parseFilter(query: Query): Filter {
  const names = FILTER_ARGS.map(({ name }) => name);
  const unknown = Object.keys(query).find((name) => !names.includes(name));
  if (unknown === undefined) return parseFilterArgs(query);
  throw badInput(`${quote(unknown)} is not a filter. Choose from ${names.join(', ')}.`);
}
