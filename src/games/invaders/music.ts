import type { Music } from '../../core/music';

export const MUSIC: Music = { title: 'Descent' };
