// A replay code as it travels: in a link, or in a text file that holds the link.
import { ReplayError } from './code';

/** Four hours of a mouse that never rests take less than half of this. */
export const MAX_LINK_LENGTH = 2_000_000;

/** Raw mail writes an equals sign as =3D. */
const MARKER = /replay=+(?:3=?D)?/i;
/** What mail, chat and editors add: spaces, line breaks, quote marks, brackets and invisible characters. */
const NOISE = /[^\w.=%-]+/g;
/** An escape that has been escaped again, any number of times. */
const PERCENT_ESCAPE = /%(?:25)*([\da-f]{2})/gi;

const tooLarge = (): ReplayError =>
  new ReplayError(`This is too large to be a replay. The limit is ${MAX_LINK_LENGTH / 1_000_000} MB.`);

/** The link leaves out the page's flags, so that whoever opens it gets their own settings. */
export function linkTo(code: string, page: string): string {
  return `${new URL(page).href.replace(/[?#].*/, '')}#replay=${code}`;
}

/** The code in some text that holds a link, with what follows it. Undefined if there is no link. */
export function codeIn(text: string): string | undefined {
  if (text.length > MAX_LINK_LENGTH) throw tooLarge();
  const plain = text
    .replace(NOISE, '')
    .replace(PERCENT_ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(NOISE, '');
  // Mail ends a folded line with an equals sign.
  const [, ...candidates] = plain.split(MARKER).map((part) => part.replace(/[=%]/g, ''));
  // The words before a link may hold the marker too.
  return candidates.find((candidate) => /^\d+\./.test(candidate)) ?? candidates.at(0);
}

export async function codeInFile(file: Blob): Promise<string> {
  if (file.size > MAX_LINK_LENGTH) throw tooLarge();
  const code = codeIn(await file.text().catch(() => Promise.reject(new ReplayError('This file could not be read.'))));
  if (code !== undefined) return code;
  throw new ReplayError('This file holds no replay. For a file of exported scores, use Import in Settings.');
}
