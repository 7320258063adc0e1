/** Each day's puzzle as far as it has been played, so that quitting gives no second try. */
import * as v from "valibot";
import { type RecordFiles, recordFiles } from "../../core/terminal/record-files.ts";
import { daily } from "../modes/daily.ts";

/** The round that counts for a day. */
export interface DailyRecord {
  readonly v: 1;
  /** The puzzle's date, which names the file. */
  readonly date: string;
  /** The time of the latest move. */
  readonly at: string;
  /** As the mode saves it. */
  readonly round: unknown;
}

const schema = v.object({
  v: v.literal(1),
  date: v.string(),
  at: v.string(),
  round: daily.schemas.saved,
});

/** The rounds, by date. */
export const dailyRounds: RecordFiles<DailyRecord> = recordFiles(
  "daily",
  (value): value is DailyRecord => v.is(schema, value),
  ({ date }) => date,
);
