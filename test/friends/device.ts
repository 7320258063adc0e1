/** A device that keeps its records in memory. Its clock moves on a minute whenever it is read. */
import { createStore } from "../../src/core/store.ts";
import { openFriendStores } from "../../src/friends/modes/device.ts";

/** A new device, with nothing stored. */
export function newDevice() {
  let minute = 0;
  const open = (_name, schema) => {
    const records = new Map();
    const update = async (keys, edit) => {
      for (const [index, key] of keys.entries()) records.set(key, edit(records.get(key), index));
    };
    return createStore(
      { read: (key) => records.get(key), readAll: async () => records, update },
      schema,
    );
  };
  return {
    ...openFriendStores(open),
    now: () => ({ at: new Date(Date.UTC(2026, 0, 5, 12, minute++)).toISOString(), id: "a" }),
    isListed: () => true,
  };
}
