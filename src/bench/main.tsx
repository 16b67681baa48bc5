import { render } from 'preact';
import '@fontsource/press-start-2p/latin-400.css';
import '@fontsource/silkscreen/latin-400.css';
import '../shell/styles/base.css';
import { toQuery } from './choices';
import { Lab } from './lab';
import { LabPage } from './ui/page';
import './ui/lab.css';
import './ui/results.css';

const lab = new Lab(location.search);
// The address always gives the run that the controls show, so that it can be shared.
lab.choices.subscribe((choices) => {
  const query = toQuery(choices);
  history.replaceState(null, '', query ? `?${query}` : location.pathname);
});
render(<LabPage lab={lab} />, document.querySelector('.lab') as HTMLElement);
