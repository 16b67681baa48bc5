// All that the rest of the shell uses of replays. It is one download, made when a run or a link first needs it.
export { keepRuns, resumeOnArrival } from './resume';
export { linkOf, RunActions } from './share';
export { keepReplay } from './shelf';
export { ReplayLayer } from './viewer-screen';
export { watchLink } from './watch';
