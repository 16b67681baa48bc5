import { loadGames } from '../../src/games';

export const GAMES = await loadGames();
