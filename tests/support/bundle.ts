import { build } from 'vite';

/** Puts a module of the project into a page, as a global of this name. */
export async function addModule(page, entry: string, name: string) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });
}
