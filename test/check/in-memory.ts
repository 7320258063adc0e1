/** Launches a generator as a check would launch a program, with no process and no waiting. */
export function inMemory(start) {
  return () => {
    let text = "";
    const game = start((line) => {
      text += `${line}\n`;
    });
    return {
      async reply(line) {
        text = "";
        try {
          const { done, value = "" } = game.next(line);
          return { text: text + value, errors: "", state: done ? "exited" : "waiting" };
        } catch (error) {
          return { text, errors: error.stack, state: "exited", failure: "exited with code 1" };
        }
      },
      stop() {},
    };
  };
}
