import { type EChartsOption, init } from 'echarts';
import { figure } from '../harness/format.js';

/** These colours are from Okabe and Ito's palette, which colour-blind readers can tell apart. */
const COLOURS = ['#0072b2', '#e69f00', '#cc79a7', '#009e73', '#d55e00'];

function render(title: string, height: number, option: EChartsOption): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 720, height });
  chart.setOption({
    animation: false,
    backgroundColor: '#fff',
    color: COLOURS,
    title: { text: title, left: 12, top: 8, textStyle: { fontSize: 14 } },
    ...option,
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return `${svg}\n`;
}

interface Chart<Series> {
  readonly title: string;
  readonly series: Record<string, Series>;
  readonly label: (value: number) => string;
}

export function barChart({
  title,
  categories,
  series,
  label,
}: Chart<number[]> & { categories: string[] }): string {
  return render(title, 80 + 30 * categories.length, {
    grid: { top: 44, bottom: 30, left: 180, right: 70 },
    xAxis: { type: 'value' },
    yAxis: { type: 'category', data: categories, inverse: true },
    series: Object.entries(series).map(([name, data]) => ({
      name,
      data,
      type: 'bar',
      label: { show: true, position: 'right', formatter: ({ value }) => label(Number(value)) },
    })),
  });
}

export function logLogChart({
  title,
  xName,
  series,
  label,
}: Chart<number[][]> & { xName: string }): string {
  return render(title, 440, {
    grid: { top: 50, bottom: 90, left: 70, right: 40 },
    legend: { bottom: 6, textStyle: { fontSize: 10 } },
    xAxis: {
      type: 'log',
      name: xName,
      nameLocation: 'middle',
      nameGap: 28,
      axisLabel: { formatter: figure },
    },
    yAxis: { type: 'log', axisLabel: { formatter: label } },
    series: Object.entries(series).map(([name, data]) => ({ name, data, type: 'line' })),
  });
}
