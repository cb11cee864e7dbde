import { deepStrictEqual, ok } from 'node:assert';
import { perSecond } from '../harness/format.js';
import { load, recordCount } from '../harness/load.js';
import { interleave } from '../harness/measure.js';
import { ask, startBaseline, startKnightql } from '../harness/servers.js';
import { SMALL_QUERY, smallQuestion } from '../harness/small-query.js';
import { atLeast, type Suite } from '../harness/suite.js';
import { EXPLORER, HUNDRED_FIELDS, ONE_FIELD, type Workload } from '../harness/workloads.js';
import { barChart } from '../report/charts.js';

const ROUNDS = 7;
const EXTENT = { duration: 4 };

export const throughput: Suite = {
  name: 'throughput',
  title: 'Throughput',
  async run() {
    const servers = await Promise.all([
      startKnightql(),
      startBaseline('none'),
      startBaseline('save'),
    ]);
    const [knightql, constant, saving] = servers;

    let answered = 0;
    const recording = (workload: Workload) => async () => {
      const result = await load([knightql], EXTENT, workload);
      answered += result.answered;
      // This query lets the requests in flight end, so that they do not slow the next sample.
      await ask(knightql, SMALL_QUERY, smallQuestion());
      return result.perSecond;
    };
    const rates = await interleave('requests over HTTP', ROUNDS, {
      knightql: recording(ONE_FIELD),
      constant: async () => (await load([constant], EXTENT)).perSecond,
      saving: async () => (await load([saving], EXTENT)).perSecond,
    });
    const explorer = await interleave("the explorer's query", ROUNDS, {
      knightql: recording(EXPLORER),
      constant: async () => (await load([constant], EXTENT, EXPLORER)).perSecond,
    });
    const fields = await interleave('many fields', ROUNDS, {
      one: recording(ONE_FIELD),
      hundred: recording(HUNDRED_FIELDS),
    });

    ok((await recordCount(knightql)) >= answered, 'An answer has no record.');
    const question = smallQuestion();
    deepStrictEqual(
      await ask(knightql, SMALL_QUERY, question),
      await ask(saving, SMALL_QUERY, question),
    );
    await Promise.all(servers.map((server) => server.stop()));

    return {
      rows: [
        {
          work: 'Small paths, each recorded and synced',
          measured: perSecond(rates.knightql),
          baseline: 'Constant resolver, no storage',
          baselineMeasured: perSecond(rates.constant),
          ...atLeast(0.7, rates.knightql / rates.constant),
        },
        {
          work: 'The same',
          baseline: '`repository.save()` for each',
          baselineMeasured: perSecond(rates.saving),
          ...atLeast(3, rates.knightql / rates.saving),
        },
        {
          work: "The explorer's longer query",
          baseline: 'Constant resolver, no storage',
          ratio: explorer.knightql / explorer.constant,
        },
        {
          work: 'Answers at 100 fields a request',
          measured: perSecond(fields.hundred),
          baseline: 'One field a request',
          ...atLeast(2.5, fields.hundred / fields.one),
        },
      ],
      charts: {
        'throughput.svg': barChart({
          title: 'Small requests a second (more is better)',
          categories: ['No storage', 'KnightQL', 'repository.save()'],
          series: { 'Requests a second': [rates.constant, rates.knightql, rates.saving] },
          label: perSecond,
        }),
      },
    };
  },
};
