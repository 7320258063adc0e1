import { MessageChannel } from "node:worker_threads";
import { expose } from "comlink";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../../src/core/web/connect.ts";

function workerWith(service) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expose(service, port2);
  return port1;
}

test("when a worker dies, the calls that wait and all later ones fail", async () => {
  const worker = workerWith({ double: (n) => 2 * n, hang: () => new Promise(() => {}) });
  const remote = connect(worker);
  expect(await remote.double(2)).toBe(4);
  const waiting = remote.hang();
  worker.onerror();
  await expect(waiting).rejects.toThrow("has stopped");
  await expect(remote.double(2)).rejects.toThrow("has stopped");
});

test("no call is raced against a lasting promise, which would keep its result alive", async () => {
  const race = vi.spyOn(Promise, "race");
  onTestFinished(() => race.mockRestore());
  const call = connect(workerWith({ double: (n) => 2 * n })).double(2);
  expect([race.mock.calls.length, await call]).toEqual([0, 4]);
});
