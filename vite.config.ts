import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const NIGHT = '#07041a';

const POLICY = [
  "default-src 'self'",
  // The sound room plays the player's own files.
  "media-src 'self' blob:",
  "connect-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only the built site gets the policy: the development server needs inline styles and a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

const offline = VitePWA({
  // src/shell/offline.ts registers the worker, and decides when an update may be taken.
  injectRegister: false,
  manifest: {
    name: 'Flipside Arcade',
    short_name: 'Flipside',
    description: 'Four arcade games that flip between 2D and 3D in the middle of play.',
    display: 'fullscreen',
    background_color: NIGHT,
    theme_color: NIGHT,
    categories: ['games'],
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2}'],
    // Flags never change which file is served.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    // The first visit is covered too, so 3D and sound still load if the network goes in the middle of it.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  // Relative addresses let the built site work from any folder of a static host.
  base: './',
  plugins: [contentSecurityPolicy, offline],
  build: {
    // three is one large chunk on purpose: it loads only when 3D is wanted.
    chunkSizeWarningLimit: 700,
    // The policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['index.html', 'bench.html', '404.html'] },
  },
});
