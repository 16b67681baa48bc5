import type { AudioBehavior } from '../../audio';

export const MAX_MEGABYTES = 30;
const MEBIBYTE = 1024 * 1024;
/** A small file can unpack to gigabytes, so its length is checked before it is decoded. */
const MAX_MINUTES = 40;

/** A recording that does not state its length gives Infinity. */
function statedSeconds(url: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const probe = new Audio(url);
    probe.onloadedmetadata = () => resolve(probe.duration);
    probe.onerror = reject;
    probe.load();
  });
}

/** Loads a file into the clip player. If it is refused, the player is untouched and the result says why. */
export async function openFile(file: File, clip: AudioBehavior): Promise<string | undefined> {
  if (file.size > MAX_MEGABYTES * MEBIBYTE) return `"${file.name}" is over ${MAX_MEGABYTES} MB. Choose a smaller file.`;
  const url = URL.createObjectURL(file);
  try {
    const seconds = await statedSeconds(url);
    if (Number.isFinite(seconds) && seconds > MAX_MINUTES * 60) {
      return `"${file.name}" is over ${MAX_MINUTES} minutes long. Choose a shorter file.`;
    }
    await clip.setAudio(url);
    return undefined;
  } catch {
    return `"${file.name}" is not audio that this browser can play. Try an MP3, WAV, Ogg or FLAC file.`;
  } finally {
    URL.revokeObjectURL(url);
  }
}
