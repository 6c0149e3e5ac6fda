/** Far more than a battle uses, and few enough that a file of endless different texts cannot fill the memory. */
const MAX_TEXTS = 5000;

/** Remembers the result for each text. It suits the names and dice that are read again for every target weighed. */
export function memoizeByText<Result extends object | string>(
  make: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= MAX_TEXTS) results.clear();
      results.set(text, (result = make(text)));
    }
    return result;
  };
}
