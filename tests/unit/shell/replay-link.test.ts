import { constants, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { seconds } from '../../../src/core/field';
import { createInput } from '../../../src/core/input';
import { finish } from '../../../src/core/job';
import { MAX_RECORDED_TICKS } from '../../../src/core/recording';
import { invaders } from '../../../src/games/invaders';
import {
  checkedTimeline,
  decodeReplay,
  encodeReplay,
  MAX_UNPACKED_BYTES,
  ReplayError,
  sealed,
} from '../../../src/shell/replay/code';
import { codeIn, codeInFile, linkTo, MAX_LINK_LENGTH } from '../../../src/shell/replay/link';
import { inSlices } from '../../../src/shell/replay/slices';
import { GAMES } from '../../support/games';
import { keyboardPlayer, mousePlayer } from '../../support/human';
import { recordInputs } from '../../support/replays';

const PAGE = 'https://example.org/flipside-arcade/';
const FIVE_MINUTES = seconds(300);
const code = encodeReplay(recordInputs(invaders, 12345678, keyboardPlayer(1), 900));
const link = linkTo(code, `${PAGE}?renderer=2d#old`);

const decode = (text) => finish(decodeReplay(text, GAMES));
const reread = (text) => encodeReplay(decode(codeIn(text)));
const packed = (bytes) => Buffer.from(deflateSync(bytes)).toString('base64url');
const wrapped = (text, joint) => text.match(/.{1,30}/g).join(joint);

/** The code with one field replaced, and a checksum to match. */
function forged(field, value) {
  const fields = code.split('.').slice(0, -1);
  fields[['format', 'game', 'rules', 'seed', 'ticks', 'inputs'].indexOf(field)] = value;
  return sealed(fields.join('.'));
}

function refusal(text) {
  try {
    decode(text);
    return 'accepted';
  } catch (error) {
    if (error instanceof ReplayError) return error.message;
    throw error;
  }
}

describe('a link', () => {
  test('carries any run there and back', () => {
    const players = fc.constantFrom(keyboardPlayer, mousePlayer);
    const seeds = fc.integer({ min: 0, max: 0xffff_ffff });
    fc.assert(
      fc.property(fc.constantFrom(...GAMES), seeds, players, fc.nat(FIVE_MINUTES), (game, seed, player, ticks) => {
        const sent = recordInputs(game, seed, player(seed), ticks);
        const got = decode(codeIn(linkTo(encodeReplay(sent), PAGE)));
        expect([got.game.id, got.seed, got.ticks]).toEqual([game.id, seed, ticks]);
        const at = (recording, tick) => Object.values(recording.read(tick, createInput())).join();
        for (let tick = 0; tick < ticks; tick++) if (at(got, tick) !== at(sent, tick)) expect.fail(`tick ${tick}`);
      }),
      { numRuns: 15 },
    );
  });

  test('holds five minutes at the keyboard in 2,000 characters, and none of the flags of its page', () => {
    const run = recordInputs(invaders, 0xffff_ffff, keyboardPlayer(7), FIVE_MINUTES);
    expect(linkTo(encodeReplay(run), PAGE).length).toBeLessThanOrEqual(2000);
    expect(link).toBe(`${PAGE}#replay=${code}`);
  });

  test.each(
    Object.entries({
      'surrounding spaces': `  ${link} \n`,
      'line breaks': wrapped(link, '\r\n'),
      'a quoted reply': wrapped(link, '\n> > '),
      'raw mail': wrapped(link.replace('=', '=3D'), '=\r\n'),
      'invisible breaks': wrapped(link, '\u200b\u00ad'),
      'words that hold the marker': `Subject: my replay = great\n${link}`,
      'an address bar that escapes those': new URL(`${PAGE}#replay=${wrapped(code, ' \u200b>')}`).href,
      'a full stop': `${link}.`,
      brackets: `(see <${link}>), it is good.`,
      'percent-encoding': encodeURIComponent(link).replaceAll('.', '%2E').replaceAll('-', '%2d'),
      'percent-encoding twice, then line breaks': wrapped(encodeURIComponent(encodeURIComponent(`${link})`)), '\n'),
      'a tracking tag': `${link}&utm_source=chat`,
      'a folder called replay': `https://example.org/replay/?a=1#Replay=${code}`,
    }),
  )('survives %s', (_, text) => {
    expect(reread(text)).toBe(code);
  });

  test('says that it is cut short, wherever the cut is', () => {
    for (let length = 0; length < code.length; length++) {
      for (const tail of ['', '.', ')', '...', '…']) {
        expect(refusal(codeIn(`#replay=${code.slice(0, length)}${tail}`))).toMatch(/cut short/);
      }
    }
  });

  test('says that it is altered, whichever letter or digit is changed', () => {
    for (const { index, 0: letter } of code.matchAll(/[^.]/g)) {
      const other = letter === '7' ? '8' : '7';
      expect(refusal(code.slice(0, index) + other + code.slice(index + 1))).toMatch(/altered/);
    }
    expect(refusal(code.slice(0, 40) + code.slice(50))).toMatch(/altered/);
  });

  test.each([
    ['format', 2, /newer release/],
    ['game', 'pinball', /unknown game, "pinball"/],
    ['rules', 99, /rules version 99 of Invaders/],
    ['seed', 2 ** 32, /altered/],
    ['ticks', 3, /altered/],
    ['ticks', MAX_RECORDED_TICKS + 1, /too long. The limit is 4 hours/],
    ['inputs', 'A', /altered/],
  ])('names the cause when its %s is %s', (field, value, cause) => {
    expect(refusal(forged(field, value))).toMatch(cause);
  });

  test('stops unpacking a bomb at the limit', () => {
    // Zeros, then a block of a kind that does not exist: reaching it would give another message.
    const zeros = deflateRawSync(new Uint8Array(2 * MAX_UNPACKED_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
    const bomb = Buffer.concat([zeros, Buffer.from([0xff, 0xff])]).toString('base64url');
    expect(refusal(forged('inputs', bomb))).toMatch(/unpacks to more than 8 MB/);
    expect(() => codeIn(link + ' '.repeat(MAX_LINK_LENGTH))).toThrow(/too large/);
  });

  test('is refused if its inputs go on after the game is over', () => {
    const idle = recordInputs(invaders, 1, Array(FIVE_MINUTES).fill(createInput()));
    expect(() => finish(checkedTimeline(idle))).toThrow(/altered/);
  });

  test('of random text or random bytes is refused with a message, or played', () => {
    fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => refusal(codeIn(`#replay=${text}`)) !== 'accepted'));
    const raw = (bytes) => Buffer.from(bytes).toString('base64url');
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 1, maxLength: 60 }), fc.constantFrom(raw, packed), (bytes, pack) => {
        expect(refusal(forged('inputs', pack(bytes)))).toMatch(/altered|accepted/);
      }),
    );
  });

  test('that is mutated at random is never played as another run', () => {
    fc.assert(
      fc.property(fc.nat(code.length), fc.nat(4), fc.string({ maxLength: 3 }), (at, removed, added) => {
        const text = `#replay=${code.slice(0, at)}${added}${code.slice(at + removed)}`;
        if (refusal(codeIn(text)) === 'accepted') expect(reread(text)).toBe(code);
      }),
      { numRuns: 300 },
    );
  });
});

describe('a file', () => {
  test('is read as it was saved, or as an editor saves it again', async () => {
    const file = new Blob([`${link}\n`]);
    const text = `\ufeffMy best run\r\n${await file.text()}`;
    for (const blob of [file, new Blob([text]), new Blob([Buffer.from(text, 'utf16le')])]) {
      expect(encodeReplay(decode(await codeInFile(blob)))).toBe(code);
    }
  });

  test('of the wrong kind or size says so', async () => {
    await expect(codeInFile(new Blob(['{"scores":[]}']))).rejects.toThrow(/holds no replay/);
    await expect(codeInFile(new Blob([new Uint8Array(MAX_LINK_LENGTH + 1)]))).rejects.toThrow(/limit is 2 MB/);
  });
});

test('a long job lets other tasks run, and stops when it is called off', async () => {
  const calledOff = new AbortController();
  setTimeout(() => calledOff.abort(new Error('called off')));
  function* endless() {
    for (;;) yield;
  }
  await expect(inSlices(endless(), calledOff.signal)).rejects.toThrow('called off');
});
