import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../download';
import type { ScreenProps } from '../panels';
import { applyBackup, Refusal, readBackup, readText, writeBackup } from '../storage/backup';
import { FileButton } from '../ui/file-button';
import { Button } from '../ui/screen';

/** Export and import of everything that the arcade stores. */
export function Transfer({ arcade: { stage } }: ScreenProps): JSX.Element {
  const [note, setNote] = useState(
    'One file holds your scores, replays, settings and controls. Importing keeps the best scores.',
  );

  function save(): void {
    const name = `flipside-arcade-${new Date().toJSON().slice(0, 10)}.json`;
    download(name, writeBackup());
    setNote(`Exported as ${name}.`);
  }

  async function load(file: File): Promise<void> {
    try {
      const backup = readBackup(await readText(file));
      const added = applyBackup(backup);
      if (backup.settings.renderer) stage.request(backup.settings.renderer);
      setNote(`Imported "${file.name}": your settings and ${added} new ${added === 1 ? 'score' : 'scores'}.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setNote(`"${file.name}" ${error.message}. Nothing was changed.`);
    }
  }

  return (
    <>
      <p class="prose" role="status">
        {note}
      </p>
      <div class="actions">
        <Button onPress={save}>Export</Button>
        <FileButton label="File to import" onFile={load}>
          Import
        </FileButton>
      </div>
    </>
  );
}
