import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NULL_CONTENDER } from '../contender';
import { climbOf, distinct, loadsIn } from '../findings';
import { sceneName, trialName, unitOf } from '../names';
import type { Result } from '../result';
import { Chart, type Line } from './chart';
import type { Reports } from './results';

interface PickerProps {
  readonly title: string;
  readonly options: readonly string[];
  readonly nameOf?: (option: string) => string;
  readonly chart: (option: string) => JSX.Element;
}

/** A chart, with a list to choose its subject from. */
function Picker({ title, options, nameOf = String, chart }: PickerProps): JSX.Element {
  const [picked, pick] = useState('');
  const option = options.includes(picked) ? picked : options[0];
  return (
    <section class="box" aria-label={title}>
      <div class="row spaced">
        <h3>{title}</h3>
        <select aria-label={`${title}: scene`} value={option} onChange={(event) => pick(event.currentTarget.value)}>
          {options.map((value) => (
            <option key={value} value={value}>
              {nameOf(value)}
            </option>
          ))}
        </select>
      </div>
      {chart(option)}
    </section>
  );
}

type PointsOf = (results: readonly Result[], renderer: string) => (readonly [x: number, ms: number])[];

function linesOf({ report, earlier }: Reports, pointsOf: PointsOf): Line[] {
  return [report.results, earlier?.results ?? []]
    .flatMap((results, age) =>
      distinct(results.map(({ renderer }) => renderer)).map((renderer) => ({
        renderer,
        isEarlier: age > 0,
        points: new Map(pointsOf(results, renderer)),
      })),
    )
    .filter(({ points }) => points.size > 0);
}

export function Charts(reports: Reports): JSX.Element {
  const { results } = reports.report;
  const loads = loadsIn(results);

  const againstLoad = (scene: string): JSX.Element => (
    <Chart
      logarithmic
      description={`${sceneName(scene)}: each renderer's median frame time as the load rises`}
      xLabel={unitOf(scene)}
      lines={linesOf(reports, (all, id) => climbOf(all, scene, id).map(({ count, medianMs }) => [count, medianMs]))}
    />
  );
  const overTime = (trial: string): JSX.Element => (
    <Chart
      description={`${trial}: the time of each frame, in the order drawn`}
      xLabel="frame"
      lines={linesOf(reports, (all, id) => {
        // The baseline gets through far more frames than any renderer, and would crowd them to one side.
        if (id === NULL_CONTENDER.id) return [];
        const result = all.find((row) => row.renderer === id && trialName(row) === trial);
        return result?.frameMs.map((ms, frame) => [frame + 1, ms]) ?? [];
      })}
    />
  );

  return (
    <div class="pair">
      {loads.length > 0 && <Picker title="Against load" options={loads} nameOf={sceneName} chart={againstLoad} />}
      <Picker title="Over time" options={distinct(results.map(trialName))} chart={overTime} />
    </div>
  );
}
