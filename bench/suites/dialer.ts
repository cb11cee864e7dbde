import {
  dialerCountDefinition,
  LENGTHS as STRATEGY_LENGTHS,
} from '../../dist/src/service/kinds/dialer-count.js';
import { DIALER_STRATEGIES, type DialerStrategy } from '../../dist/src/solver/dialer/index.js';
import { duration } from '../harness/format.js';
import { interleave, timed } from '../harness/measure.js';
import { atLeast, type Suite } from '../harness/suite.js';
import { logLogChart } from '../report/charts.js';

const LENGTHS = [2, 4, 6, 8, 10, 12, 14, 16, 100, 1e3, 1e4, 1e5, 1e6];
const COMPARED_LENGTH = 1e5;

const longest = (strategy: DialerStrategy): number => STRATEGY_LENGTHS[strategy].most;

export const dialer: Suite = {
  name: 'dialer',
  title: 'Dialer',
  async run() {
    const timesByLength = new Map<number, Record<string, number>>();
    for (const length of LENGTHS) {
      const count = (strategy: DialerStrategy) =>
        dialerCountDefinition.solve({ length, strategy }).count;
      const samplers = DIALER_STRATEGIES.filter((strategy) => length <= longest(strategy)).map(
        (strategy) => [strategy, timed(() => count(strategy), count('DOUBLING'))] as const,
      );
      timesByLength.set(
        length,
        await interleave(`length ${length}`, 5, Object.fromEntries(samplers)),
      );
    }

    const { DOUBLING, DYNAMIC_PROGRAMMING } = timesByLength.get(COMPARED_LENGTH) as Record<
      DialerStrategy,
      number
    >;
    const pointsOf = (strategy: DialerStrategy) =>
      [...timesByLength].flatMap(([length, times]) =>
        strategy in times ? [[length, times[strategy]!]] : [],
      );
    return {
      rows: [
        {
          work: 'Exact count at length 10⁵, in decimal',
          measured: duration(DOUBLING),
          baseline: '`DYNAMIC_PROGRAMMING`',
          baselineMeasured: duration(DYNAMIC_PROGRAMMING),
          ...atLeast(100, DYNAMIC_PROGRAMMING / DOUBLING),
        },
      ],
      charts: {
        'dialer.svg': logLogChart({
          title: 'Time to count exactly, by strategy (less is better)',
          xName: 'length',
          series: Object.fromEntries(
            DIALER_STRATEGIES.map((strategy) => [strategy, pointsOf(strategy)]),
          ),
          label: duration,
        }),
      },
    };
  },
};
