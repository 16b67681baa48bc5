import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built site work from any folder of a static host.
  base: './',
  // three is one large chunk on purpose: it loads only when 3D is wanted.
  build: { chunkSizeWarningLimit: 700 },
});
