import { defineConfig } from 'vite';

// Bundles the command with its one library, so that the package has nothing else to install.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'bin',
    rolldownOptions: { output: { entryFileNames: 'flipside-arcade.js' } },
  },
});
