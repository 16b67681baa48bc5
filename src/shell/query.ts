import type { Arcade } from './arcade';
import { type Flags, tidy } from './flags';
import { settings } from './settings';

/** The page's query, brought up to date with the arcade. `flags` are those that it was opened with. */
export function queryOf({ session, stage }: Arcade, flags: Flags): string {
  const game = session.openGame;
  return withFlags(location.search, {
    game: game?.id,
    renderer: stage.wanted.value,
    // A flag that the player has overruled would otherwise come back on a reload.
    ...(game && session.pilot === 'bot' ? {} : { demo: undefined }),
    ...(settings.muted.value === flags.mute ? {} : { mute: undefined }),
    ...(settings.quality.value === flags.quality ? {} : { quality: undefined }),
  });
}

/** Replaces some flags of a query, or drops those given as undefined. The rest stay as they were typed. */
function withFlags(query: string, changes: Readonly<Record<string, string | undefined>>): string {
  const kept = query
    .slice(1)
    .split('&')
    .filter((part) => [...new URLSearchParams(part).keys()].some((name) => !Object.hasOwn(changes, tidy(name))));
  const given = Object.entries(changes).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
  return `?${[...given, ...kept].join('&')}`;
}
