/** Gives a way to run each act once those before it have ended, whether or not they failed. */
export function createTaskQueue(): <Result>(act: () => Promise<Result>) => Promise<Result> {
  let queue: Promise<unknown> = Promise.resolve();
  return (act) => {
    const result = queue.then(act);
    queue = result.catch(() => undefined);
    return result;
  };
}
