// Keeps the run in progress in storage, and offers it back after the tab has been closed or reloaded.
import { effect } from '@preact/signals';
import { seconds } from '../../core/field';
import type { Timeline } from '../../core/timeline';
import type { Arcade } from '../arcade';
import { Attempt, type Setup } from '../attempt';
import type { Flags } from '../flags';
import { dismiss, offer, tell } from '../messages';
import { openPanels } from '../panels';
import type { Session } from '../session';
import { RUN_PREFIX, removeItem } from '../storage/items';
import { enterRun, rowOfRun } from '../storage/scores';
import { encodeReplay, ReplayError } from './code';
import { Journal, replaySaved, type SavedRun, savedRuns, setAside } from './journal';
import { gamesCalled, load } from './loading';
import { shelve } from './shelf';
import { inSlices } from './slices';

/** A crash gives no warning. At the slowest game speed this is still under a second. */
const SAVE_EVERY_TICKS = seconds(0.45);

/** A tab holds a lock on the run that it has open. An insecure page has no locks, and is offered every run. */
const locks: LockManager | undefined = navigator.locks;

/** Saves the player's run as it goes, and offers a waiting one on its game's ready screen. */
export function keepRuns({ session, afterDraw }: Arcade): void {
  let journal: Journal | undefined;
  let warned = false;

  function save(leastTicks: number): void {
    const tick = journal?.attempt.state.tick;
    if (!journal || !tick || !session.inRun || tick - journal.savedTick < leastTicks) return;
    const refusal = journal.save();
    if (refusal && !warned) tell(`Storage is ${refusal}, so this run cannot be resumed if you close the tab.`);
    warned ||= refusal !== undefined;
  }

  effect(() => {
    const attempt = session.attempt.value;
    journal = attempt.setup.pilot === 'player' ? new Journal(attempt) : undefined;
    return journal && holdLock(RUN_PREFIX + attempt.id);
  });
  session.phase.subscribe((phase) => phase === 'paused' && save(1));
  addEventListener('pagehide', () => save(0));
  afterDraw.push(() => save(SAVE_EVERY_TICKS));
  effect(() => {
    const isFreshStart = session.phase.value === 'ready' && !session.attempt.value.setup.from;
    return isFreshStart ? offerWaitingRun(session, session.game.id) : undefined;
  });
}

/** Opens the latest unfinished run, paused, unless the address asks for something else. */
export async function resumeOnArrival(session: Session, { game, seed, bare }: Flags): Promise<void> {
  const waiting = await waitingRuns();
  // Each game keeps its latest run waiting. Any before that were given up.
  const latest = waiting.filter((run) => run === waiting.find((other) => other.game === run.game));
  for (const run of waiting) if (!latest.includes(run)) retire(run);

  // A link with a seed asks for a new run, but a reload of the page that it opened does not.
  // A bare page has no screen on which to say why it is paused.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (bare || session.inRun || (seed !== undefined && arrival?.type === 'navigate')) return;
  const run = latest.find((each) => each.game === (game ?? each.game));
  if (run) await resume(session, run);
}

/** The saved runs that no tab has open. */
async function waitingRuns(): Promise<SavedRun[]> {
  const held = (await locks?.query().catch(() => undefined))?.held ?? [];
  return savedRuns().filter(({ id }) => !held.some(({ name }) => name === RUN_PREFIX + id));
}

/** Returns a function that lets the lock go. */
function holdLock(name: string): () => void {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  // Blocked storage refuses locks too, and then there is no saved run to guard.
  locks?.request(name, { mode: 'shared' }, () => released).catch(() => undefined);
  return release;
}

/** Returns a function that withdraws the offer. */
function offerWaitingRun(session: Session, gameId: string): () => void {
  let withdrawn = false;
  let text = '';
  const find = async (): Promise<SavedRun | undefined> => (await waitingRuns()).find(({ game }) => game === gameId);
  async function take(): Promise<void> {
    // Another tab may have played on since the offer was made.
    const run = await find();
    if (run) await resume(session, run);
    else tell('That run has been taken up in another tab.');
  }
  find().then((run) => {
    if (!run?.score || withdrawn) return;
    text = `You have an unfinished run of this game, with a score of ${run.score}.`;
    offer(text, { label: 'Resume', run: take });
  });
  return () => {
    withdrawn = true;
    dismiss(text);
  };
}

async function resume(session: Session, run: SavedRun): Promise<void> {
  const timeline = await playedThrough(
    run,
    load(session, run.game, (games, report) => replaySaved(run, games, report)),
  );
  if (!timeline) return;
  const { day, seed, target, practiceFrom } = run;
  const from = practiceFrom === undefined ? undefined : { timeline, tick: practiceFrom };
  const setup: Setup = { game: timeline.recording.game, pilot: 'player', daily: day !== undefined, seed, target, from };
  session.begin(new Attempt(setup, { timeline, tick: timeline.end.tick }, run), 'paused');
  openPanels.value = [];
}

/** Ends a saved run where it stands, as leaving for the menu would have. */
async function retire(run: SavedRun): Promise<void> {
  const games = await gamesCalled(run.game);
  const timeline = games && (await playedThrough(run, inSlices(replaySaved(run, games))));
  if (!timeline) return;
  removeItem(RUN_PREFIX + run.id);
  enterScore(run);
  const row = rowOfRun(run.id);
  if (row?.score === run.score) shelve(row, encodeReplay(timeline.recording));
}

/** A run that cannot be played, as after a change of rules, still gives its score to the table. */
async function playedThrough(run: SavedRun, playing: Promise<Timeline | undefined>): Promise<Timeline | undefined> {
  try {
    const timeline = await playing;
    if (timeline && timeline.end.score !== run.score) throw new ReplayError('It does not reach the score that it had.');
    return timeline;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    enterScore(run);
    setAside(RUN_PREFIX + run.id);
    const outcome = run.ranked ? `, so it has ended with a score of ${run.score}` : '';
    tell(`An unfinished run is damaged or from other rules. It cannot be resumed${outcome}.`);
    return undefined;
  }
}

function enterScore({ ranked, id, game, day, score, level, savedAt }: SavedRun): void {
  if (ranked) enterRun({ run: id, game, score, level, date: new Date(savedAt).toJSON() }, day);
}
