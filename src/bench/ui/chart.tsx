import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { distinct, FRAME_BUDGET_MS } from '../findings';
import { formatCount, formatMs } from '../format';
import { rendererName } from '../names';
import { BUDGET, colorOf, DIM, GRID } from './palette';

export interface Line {
  readonly renderer: string;
  readonly isEarlier: boolean;
  /** Milliseconds at each x. */
  readonly points: ReadonlyMap<number, number>;
}

interface Props {
  readonly description: string;
  readonly xLabel: string;
  /** Loads span several powers of ten, and so do their times. */
  readonly logarithmic?: boolean;
  readonly lines: readonly Line[];
}

const HEIGHT = 280;
const FONT = '12px system-ui, sans-serif';
const LOGARITHMIC = 3;
/** The first and last counts stand this factor inside the edges. */
const X_MARGIN = 1.2;
const DECADES = [0.01, 0.1, 1, 10, 100, 1000, 10_000];
const compact = new Intl.NumberFormat('en-GB', { notation: 'compact', maximumSignificantDigits: 3 });

/** Without `marks`, the chart chooses where the grid lines go. */
function axis(label: string, marks?: readonly number[]): Plot.Axis {
  const line = { stroke: GRID, width: 1 };
  const splits: Plot.Axis.Splits = (_, __, low, high) => marks?.filter((mark) => mark >= low && mark <= high) ?? [];
  return {
    label,
    font: FONT,
    labelFont: FONT,
    labelSize: 18,
    size: 40,
    stroke: DIM,
    grid: line,
    ticks: line,
    values: (_, ticks) => ticks.map((tick) => compact.format(tick)),
    ...(marks && { splits, filter: (_, ticks) => ticks }),
  };
}

function draw(holder: HTMLElement, { xLabel, logarithmic, lines }: Props): Plot {
  const xs = distinct(lines.flatMap(({ points }) => [...points.keys()])).sort((a, b) => a - b);
  const reading = (format: (value: number) => string): Plot.Series['value'] => {
    return (_, value) => (value === null ? '' : format(value));
  };
  const series = lines.map(
    ({ renderer, isEarlier }): Plot.Series => ({
      label: `${rendererName(renderer)}${isEarlier ? ', earlier' : ''}`,
      stroke: colorOf(renderer),
      width: isEarlier ? 1 : 2,
      dash: isEarlier ? [5, 4] : undefined,
      spanGaps: true,
      points: { show: logarithmic === true, size: 7, fill: isEarlier ? undefined : colorOf(renderer) },
      value: reading((ms) => `${formatMs(ms)} ms`),
    }),
  );
  const budget: Plot.Series = {
    label: '60 fps',
    stroke: BUDGET,
    dash: [2, 3],
    points: { show: false },
    value: () => '',
  };
  const scale: Plot.Scale = logarithmic ? { distr: LOGARITHMIC } : {};
  const options: Plot.Options = {
    width: holder.clientWidth,
    height: HEIGHT,
    scales: {
      x: { ...scale, time: false, range: [xs[0] / X_MARGIN, xs[xs.length - 1] * (logarithmic ? X_MARGIN : 1)] },
      y: scale,
    },
    axes: [axis(xLabel, logarithmic ? xs : undefined), axis('ms a frame', logarithmic ? DECADES : undefined)],
    series: [{ label: xLabel, value: reading(formatCount) }, ...series, budget],
    cursor: { y: false, drag: { x: false } },
  };
  // A time of zero says only that the clock was too coarse, so it is left out.
  const ys = lines.map(({ points }) => xs.map((x) => points.get(x) || null));
  return new Plot(options, [xs, ...ys, xs.map(() => FRAME_BUDGET_MS)], holder);
}

/** Frame times as lines. The table holds the same findings for those who cannot see them. */
export function Chart(props: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    const plot = draw(element, props);
    const fit = (): void => plot.setSize({ width: element.clientWidth, height: HEIGHT });
    addEventListener('resize', fit);
    return () => {
      removeEventListener('resize', fit);
      plot.destroy();
    };
  });
  return <div ref={holder} class="chart" role="img" aria-label={props.description} />;
}
