import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CATALOGUE, type Listing, listingOf } from '../../games';
import type { ScreenProps } from '../panels';
import { withKit } from '../replay';
import { replayOf } from '../replay/shelf';
import { latestScore, runKey, TABLE_SIZE, topTen } from '../storage/scores';
import { Choice } from '../ui/fields';
import { FileButton } from '../ui/file-button';
import { Icon } from '../ui/pixels';
import '../styles/scores.css';

const DATES = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', year: 'numeric' });

/** The table that a replay was opened from, to come back to when it closes. */
let watchedTable: Listing | undefined;

export function Scores({ arcade: { session } }: ScreenProps): JSX.Element {
  const [game, setGame] = useState(watchedTable ?? listingOf(session.game.id) ?? CATALOGUE[0]);
  useLayoutEffect(() => {
    watchedTable = undefined;
  }, []);
  function watchRow(code: string): void {
    watchedTable = game;
    withKit((kit) => kit.watch(session, () => code));
  }
  const rows = topTen(game.id);
  const latest = latestScore.value && runKey(latestScore.value);
  return (
    <>
      <Choice tabs label="Game" value={game} options={CATALOGUE.map((each) => [each, each.title])} onChoose={setGame} />
      <table class="scores" aria-label={`${game.title} top ten`}>
        <thead>
          <tr>
            {['No.', 'Name', 'Score', game.levelName, 'Date'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            <th scope="col">
              <span class="unseen">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: TABLE_SIZE }, (_, index) => {
            const row = rows.at(index);
            const code = row && replayOf(row);
            return (
              <tr key={index} class={!row ? 'vacant' : runKey(row) === latest ? 'latest' : undefined}>
                <th scope="row">{index + 1}</th>
                <td>{row?.initials ?? '---'}</td>
                <td>{row?.score}</td>
                <td>{row?.level}</td>
                <td>{row && <time dateTime={row.date}>{DATES.format(new Date(row.date))}</time>}</td>
                <td>
                  {code && (
                    <button type="button" aria-label={`Watch number ${index + 1}`} onClick={() => watchRow(code)}>
                      <Icon name="play" />
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <FileButton label="Replay file" onFile={(file) => withKit((kit) => kit.watchFile(session, file))}>
        Open a replay file
      </FileButton>
    </>
  );
}
