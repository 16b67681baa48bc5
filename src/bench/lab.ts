import { signal } from '@preact/signals';
import { RENDERER_IDS, RENDERERS, type RendererId } from '../shell/stage/renderers';
import { type Choices, parseChoices } from './choices';
import { describeDevice } from './device';
import { afterPaint } from './display';
import { type OwnContender, openRenderer } from './own-renderers';
import { type Progress, runPlan } from './plan';
import { REPORT_FORMAT, REPORT_VERSION, type Report, readReport } from './report';
import type { Host } from './turn';

/** The state of the benchmark page. It saves nothing in the browser. */
export class Lab {
  readonly messages = signal<readonly string[]>([]);
  readonly choices;
  readonly isRunning = signal(false);
  readonly progress = signal<Progress | undefined>(undefined);
  /** The renderers in the run, and the id of the contender whose turn it is. */
  readonly onShow = signal<readonly OwnContender[]>([]);
  readonly drawing = signal<string | undefined>(undefined);
  readonly report = signal<Report | undefined>(undefined);
  readonly earlier = signal<Report | undefined>(undefined);

  /** Each renderer is opened once, and keeps its context for the life of the page. */
  private readonly opened = new Map<RendererId, Promise<OwnContender>>();
  private readonly lost = new Set<RendererId>();
  private stopper = new AbortController();

  constructor(query: string) {
    const problems: string[] = [];
    this.choices = signal(parseChoices(query, problems));
    this.messages.value = problems;
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.stop('The tab was hidden, which changes the timings, so the run was discarded.');
    });
  }

  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
  }

  /** A run that does not reach its end leaves the last results as they were. */
  async run(): Promise<void> {
    this.stopper = new AbortController();
    this.messages.value = [];
    this.isRunning.value = true;
    // A phone that dimmed its screen would hide the tab. The run goes ahead if the lock is refused.
    const wakeLock = navigator.wakeLock?.request().catch(() => undefined);
    try {
      this.report.value = await this.measure(this.choices.value, this.stopper.signal);
    } catch (error) {
      this.tell((error as Error).message);
    } finally {
      this.isRunning.value = false;
      this.progress.value = undefined;
      wakeLock?.then((lock) => lock?.release());
    }
  }

  stop(reason: string): void {
    this.stopper.abort(new Error(reason));
  }

  async loadEarlier(file: File): Promise<void> {
    this.messages.value = [];
    try {
      this.earlier.value = await readReport(file);
    } catch (error) {
      this.tell((error as Error).message);
    }
  }

  private async measure(choices: Choices, stopped: AbortSignal): Promise<Report> {
    // All are opened whatever was chosen, because only a WebGL context can name the GPU.
    const available = await this.openRenderers(choices.renderers);
    const chosen = available.filter(({ id }) => choices.renderers.some((wanted) => wanted === id));
    if (chosen.length === 0) throw new Error('None of the chosen renderers can run here.');
    this.onShow.value = chosen;
    const device = describeDevice(available.map(({ canvas }) => canvas));

    const host: Host = {
      now: () => performance.now(),
      rest: () => afterPaint(stopped),
      beginTurn: ({ id, canvas }) => {
        // A renderer sizes its canvas for the arcade's stage, but here the page's own layout does that.
        canvas?.removeAttribute('style');
        this.drawing.value = id;
      },
    };
    const results = await runPlan(choices, chosen, host, (progress) => {
      this.progress.value = progress;
    });
    // A tab hidden, or a context lost, in the last frames is noticed only at a rest.
    await host.rest();
    const { size, quality } = choices;
    return {
      format: REPORT_FORMAT,
      version: REPORT_VERSION,
      date: new Date().toJSON(),
      device,
      size,
      quality,
      results,
    };
  }

  private async openRenderers(wanted: readonly RendererId[]): Promise<OwnContender[]> {
    const contenders: OwnContender[] = [];
    for (const id of RENDERER_IDS) {
      try {
        contenders.push(await this.open(id));
      } catch (error) {
        if (wanted.includes(id)) this.tell(`${RENDERERS[id].label} was left out. ${(error as Error).message}`);
      }
    }
    return contenders;
  }

  private async open(id: RendererId): Promise<OwnContender> {
    if (this.lost.has(id)) throw new Error('The browser has lost its graphics context.');
    const opening = this.opened.get(id) ?? openRenderer(id, (available) => this.deviceChanged(id, available));
    this.opened.set(id, opening);
    // Forgetting a failure lets the next run try again.
    opening.catch(() => this.opened.delete(id));
    return opening;
  }

  private deviceChanged(id: RendererId, available: boolean): void {
    if (available) {
      this.lost.delete(id);
    } else {
      this.lost.add(id);
      this.stop('The browser lost its graphics context, so the run was discarded.');
    }
  }

  private tell(text: string): void {
    this.messages.value = [...this.messages.value, text];
  }
}
