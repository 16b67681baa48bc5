// What the game's own screens use of replays. It is one download, made after the first frame.
export { keepRuns, resumeOnArrival } from './resume';
export { linkOf, RunActions } from './share';
export { keepReplay } from './shelf';
export { ReplayLayer } from './viewer-screen';
export { watch, watchFile, watchLink } from './watch';
