import type { Pane } from './pane';
import type { Stage } from './stage';
import './stats.css';

const GRAPH_FRAMES = 180;
const GRAPH_HEIGHT = 50;
/** The graph is one pixel high for each millisecond, with a line at 60 frames a second. */
const TARGET_MS = 1000 / 60;
const LATE_MS = TARGET_MS * 1.25;
const TEXT_INTERVAL_MS = 500;

/** Shows the `?stats` overlay, and returns the function that gives it each frame's length. */
export function showStats(stage: Stage): (elapsedMs: number) => void {
  const overlay = Object.assign(document.createElement('aside'), { className: 'stats', ariaLabel: 'Frame statistics' });
  const text = document.createElement('pre');
  const graph = Object.assign(document.createElement('canvas'), { width: GRAPH_FRAMES, height: GRAPH_HEIGHT });
  const context = graph.getContext('2d') as CanvasRenderingContext2D;
  overlay.append(text, graph);
  document.body.append(overlay);

  let column = 0;
  let frames = 0;
  let spellMs = 0;
  return (elapsedMs) => {
    context.clearRect(column, 0, 4, GRAPH_HEIGHT);
    context.fillStyle = elapsedMs > LATE_MS ? '#ff6680' : '#2fbf96';
    context.fillRect(column, GRAPH_HEIGHT, 1, -elapsedMs);
    context.fillStyle = '#ffffff';
    context.fillRect(column, Math.round(GRAPH_HEIGHT - TARGET_MS), 1, 1);
    column = (column + 1) % GRAPH_FRAMES;

    frames++;
    spellMs += elapsedMs;
    if (spellMs < TEXT_INTERVAL_MS) return;
    const rate = `${((1000 * frames) / spellMs).toFixed(0)} fps, ${(spellMs / frames).toFixed(1)} ms`;
    text.textContent = [rate, `${stage.entityCount} entities`, ...stage.visible.map(describe)].join('\n');
    frames = 0;
    spellMs = 0;
  };
}

function describe({ label, canvas, quality, renderer: { stats } }: Pane): string {
  return `${label} ${quality.tier}, ${canvas.width}×${canvas.height}\n ${stats.drawCalls} draw calls\n ${stats.triangles} triangles`;
}
