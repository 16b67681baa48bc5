import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { download } from '../../shell/download';
import { reportToCsv } from '../csv';
import { capacityOf, climbOf, formatCapacity, loadsIn, renderersIn, verdict } from '../findings';
import { rendererName, sceneName, unitOf } from '../names';
import type { Report } from '../report';
import { Charts } from './charts';
import { colorOf } from './palette';
import { FigureTable } from './table';

export interface Reports {
  readonly report: Report;
  readonly earlier?: Report;
}

const fileName = ({ date }: Report): string => `flipside-bench-${new Date(date).toJSON().slice(0, 10)}`;

/** Where, when and how a run was made. */
function Conditions({ report: { date, device, results }, title }: { report: Report; title: string }): JSX.Element {
  const pictures = renderersIn(results).map((id) => {
    const { width, height, tier } = results.find(({ renderer }) => renderer === id) ?? {};
    return `${rendererName(id)} at ${width}×${height}, ${tier}`;
  });
  const facts = {
    [title]: new Date(date).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' }),
    Browser: `${device.browser}, ${device.cores} cores`,
    Graphics: `${device.isSoftware ? 'Software rendering: ' : ''}${device.gpu ?? 'No WebGL 2'}`,
    Drawn: pictures.join('; '),
  };
  return (
    <dl>
      {Object.entries(facts).map(([name, fact]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}

function cautions({ report, earlier }: Reports): string[] {
  const sizes = new Set(report.results.map(({ width }) => width).filter((width) => width > 0));
  return [
    report.device.isSoftware &&
      'Software rendering: this browser draws WebGL on the processor, with no GPU. 3D is far slower than a GPU would make it.',
    sizes.size > 1 &&
      'The renderers drew different numbers of pixels: 2D caps its canvas and lets the browser stretch it.',
    earlier &&
      (earlier.size !== report.size || earlier.quality !== report.quality) &&
      'The earlier run used another size or quality, so its times are not like for like.',
  ].filter((caution) => typeof caution === 'string');
}

function Capacities({ report: { results }, earlier }: Reports): JSX.Element {
  return (
    <section class="box" aria-labelledby="capacities">
      <h3 id="capacities">The most that hold 60 frames a second</h3>
      <ul class="capacities">
        {loadsIn(results).map((scene) => (
          <li key={scene}>
            <h4>
              {sceneName(scene)} <span class="unseen">({unitOf(scene)})</span>
            </h4>
            {renderersIn(results).map((id) => {
              const now = capacityOf(climbOf(results, scene, id));
              const then = capacityOf(climbOf(earlier?.results ?? [], scene, id));
              return (
                <p key={id} style={{ color: colorOf(id) }}>
                  <span>{rendererName(id)}</span> <strong>{now && formatCapacity(now)}</strong>
                  {then && <small> earlier {formatCapacity(then)}</small>}
                </p>
              );
            })}
          </li>
        ))}
      </ul>
      <p class="prose">Estimated from the median frame times at the counts on either side.</p>
    </section>
  );
}

/** With `takesFocus`, new results are brought into view. */
export function Results({ takesFocus, ...reports }: Reports & { takesFocus: boolean }): JSX.Element {
  const { report, earlier } = reports;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!takesFocus) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [report, earlier]);
  return (
    <>
      <section class="box finding" aria-labelledby="results">
        <h2 id="results" ref={heading} tabIndex={-1}>
          Results
        </h2>
        <p class="verdict">{verdict(report.results)}</p>
        <div class="notices">
          {cautions(reports).map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
        <div class="pair">
          <Conditions report={report} title="Run" />
          {earlier && <Conditions report={earlier} title="Earlier run" />}
        </div>
        <div class="row">
          <button type="button" onClick={() => download(`${fileName(report)}.json`, JSON.stringify(report))}>
            Save JSON
          </button>
          <button type="button" onClick={() => download(`${fileName(report)}.csv`, reportToCsv(report), 'text/csv')}>
            Save CSV
          </button>
        </div>
      </section>
      {loadsIn(report.results).length > 0 && <Capacities {...reports} />}
      <Charts {...reports} />
      <FigureTable {...reports} />
    </>
  );
}
