/** Looks into a browser's storage. */

/** Every record of one store. */
export function recordsOf(page, name) {
  return page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const opening = indexedDB.open(`fibber-${name}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    return done((await done(opening)).transaction("records").objectStore("records").getAll());
  }, name);
}

/** The history, oldest first. */
export async function historyOf(page) {
  const entries = (await recordsOf(page, "history")).map((line) => JSON.parse(line));
  return entries.sort((a, b) => `${a.at}${a.id}`.localeCompare(`${b.at}${b.id}`));
}
