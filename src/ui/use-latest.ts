import { useEffect, useState } from "react";
import type { BehaviorSubject } from "rxjs";

export function useLatest<Value>(source: BehaviorSubject<Value>): Value {
  const [value, setValue] = useState(source.value);
  useEffect(() => {
    const subscription = source.subscribe(setValue);
    return () => subscription.unsubscribe();
  }, [source]);
  return value;
}
