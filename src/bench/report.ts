import * as v from 'valibot';
import { DeviceSchema } from './device';
import { renderersIn } from './findings';
import { ResultSchema } from './result';

export const REPORT_FORMAT = 'flipside-bench';
export const REPORT_VERSION = 1;
/** The headless command's JSON holds other tables, so it has a name of its own. */
export const HEADLESS_FORMAT = 'flipside-bench-headless';
/** A run of everything saves well under one. */
const MOST_MEGABYTES = 5;
const MOST_RESULTS = 500;

const word = v.pipe(v.string(), v.maxLength(60));

const ReportSchema = v.object({
  format: v.literal(REPORT_FORMAT),
  version: v.literal(REPORT_VERSION),
  date: v.pipe(
    word,
    v.check((date) => !Number.isNaN(Date.parse(date))),
  ),
  device: DeviceSchema,
  size: word,
  quality: word,
  results: v.pipe(
    v.array(ResultSchema),
    v.maxLength(MOST_RESULTS),
    v.check((results) => renderersIn(results).length > 0),
  ),
});

/** Everything that one run found, as it is saved. */
export type Report = v.InferOutput<typeof ReportSchema>;

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('is empty.');
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(
      text.trimStart().startsWith('{')
        ? 'is cut short or damaged: it is not valid JSON.'
        : 'is not JSON in UTF-8. Choose a file made by "Save JSON".',
    );
  }
}

async function parseReport(file: File): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`is over ${MOST_MEGABYTES} MB, far more than a report holds.`);
  const data = parseJson(await file.text().catch(() => Promise.reject(new Error('could not be read.'))));
  const { format, version } = Object(data);
  if (format === HEADLESS_FORMAT) throw new Error('comes from "npm run bench". This page loads only its own reports.');
  if (format !== REPORT_FORMAT) throw new Error('is JSON, but not a report from this page.');
  if (typeof version === 'number' && version > REPORT_VERSION) {
    throw new Error(`is in version ${version} of the format, and this release reads version ${REPORT_VERSION}.`);
  }
  const parsed = v.safeParse(ReportSchema, data, { abortEarly: true });
  if (!parsed.success) throw new Error(`is damaged: "${v.getDotPath(parsed.issues[0])}" is missing or wrong.`);
  return parsed.output;
}

/** Rejects with a sentence that names the file and what is wrong with it. */
export function readReport(file: File): Promise<Report> {
  return parseReport(file).catch((error: Error) => {
    throw new Error(`"${file.name}" ${error.message}`);
  });
}
