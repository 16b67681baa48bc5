import type { JSX } from 'preact';
import { NULL_CONTENDER } from '../contender';
import { distinct, FRAME_BUDGET_MS } from '../findings';
import { formatCount, formatMs, formatSpread } from '../format';
import { rendererName, trialName } from '../names';
import type { Report } from '../report';
import type { Result } from '../result';
import { colorOf } from './palette';
import type { Reports } from './results';

type Column = readonly [heading: string, cell: (result: Result) => string];

const NOTHING = '–';

function comparisonColumns(earlier: Report): Column[] {
  const before = ({ scene, count, renderer }: Result): number | undefined =>
    earlier.results.find((row) => row.scene === scene && row.count === count && row.renderer === renderer)?.medianMs;
  const percent = new Intl.NumberFormat('en-GB', { style: 'percent', signDisplay: 'exceptZero' });
  const withBefore =
    (format: (then: number, now: number) => string): Column[1] =>
    (result) => {
      const then = before(result);
      return then && result.medianMs ? format(then, result.medianMs) : NOTHING;
    };
  return [
    ['Earlier', withBefore(formatMs)],
    ['Change', withBefore((then, now) => percent.format(now / then - 1))],
  ];
}

function columnsOf({ report, earlier }: Reports): Column[] {
  const { clockMs } = report.device;
  // A single frame cannot be timed more finely than the clock steps.
  const frameTime = (ms: number): string => (ms < clockMs ? `<${formatMs(clockMs)}` : formatMs(ms));
  const gpu: Column = ['GPU', ({ gpuMs }) => (gpuMs === null ? NOTHING : formatMs(gpuMs))];
  return [
    ['Median', ({ medianMs }) => frameTime(medianMs)],
    ...(earlier ? comparisonColumns(earlier) : []),
    ['Spread', ({ medianMs, spread }) => (medianMs < clockMs ? NOTHING : formatSpread(spread))],
    ['95th', ({ p95Ms }) => frameTime(p95Ms)],
    ['99th', ({ p99Ms }) => frameTime(p99Ms)],
    ['Simulate', ({ simulationMs }) => formatMs(simulationMs)],
    ['Build scene', ({ sceneMs }) => formatMs(sceneMs)],
    ['Render', ({ renderMs }) => formatMs(renderMs)],
    ...(report.results.some(({ gpuMs }) => gpuMs !== null) ? [gpu] : []),
    ['Draw calls', ({ drawCalls }) => formatCount(drawCalls)],
    ['Triangles', ({ triangles }) => (triangles > 0 ? formatCount(triangles) : NOTHING)],
    ['Frames', ({ frames }) => formatCount(frames)],
  ];
}

function rowClass({ renderer, medianMs }: Result): string | undefined {
  if (renderer === NULL_CONTENDER.id) return 'baseline';
  return medianMs > FRAME_BUDGET_MS ? 'slow' : undefined;
}

export function FigureTable(reports: Reports): JSX.Element {
  const { results } = reports.report;
  const columns = columnsOf(reports);
  return (
    <div class="box">
      <h3 id="figures">Every figure</h3>
      <p class="prose">
        Times are milliseconds for each finished frame, and 60 frames a second allows 16.7. Simulate, build scene and
        render are the frame's parts, as means. Spread is half the range of the repeats' medians. None is the null
        renderer, which draws nothing.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table. */}
      <section class="scroller" aria-labelledby="figures" tabIndex={0}>
        <table class="figures">
          <thead>
            <tr>
              {['Scene', 'Renderer', ...columns.map(([heading]) => heading)].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          {distinct(results.map(trialName)).map((trial) => (
            <tbody key={trial}>
              {results
                .filter((result) => trialName(result) === trial)
                .map((result, place, rows) => (
                  <tr key={result.renderer} class={rowClass(result)}>
                    {place === 0 && (
                      <th scope="rowgroup" rowSpan={rows.length}>
                        {trial}
                      </th>
                    )}
                    <th scope="row" style={{ color: colorOf(result.renderer) }}>
                      {rendererName(result.renderer)}
                    </th>
                    {columns.map(([heading, cell]) => (
                      <td key={heading}>{cell(result)}</td>
                    ))}
                  </tr>
                ))}
            </tbody>
          ))}
        </table>
      </section>
    </div>
  );
}
