// An answer of the engine that follows what is on the screen.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Operations, Trouble } from "../protocol";
import { Lane, Refusal } from "./lane";
import type { Progress } from "./messages";

export interface Live<Value> {
  /** The last answer, which stays while the next is worked out. */
  value: Value | undefined;
  notes: string[];
  trouble: Trouble | undefined;
  /** The value and the trouble are not yet those of the present request. */
  isBusy: boolean;
  progress: Progress | undefined;
  cancel: () => void;
}

/** How the last request that ended came out. */
interface Settled<Value> {
  /** The request as JSON, since an equal request is a new object at each drawing. */
  key: string;
  value?: Value | undefined;
  notes: string[];
  trouble?: Trouble;
}

const CANCELLED = Refusal.of("Расчёт отменён. Измените что-нибудь, и он начнётся заново.").trouble;
const GRACE_MS = 400;
const lane = new Lane(GRACE_MS);

/** Asks again whenever the request changes; `null` asks nothing. `file` goes with a request that is about one. */
export function useLive<Op extends keyof Operations>(
  op: Op,
  request: Operations[Op][0] | null,
  file?: Uint8Array,
): Live<Operations[Op][1]> {
  const key = JSON.stringify(request);
  const [settled, setSettled] = useState<Settled<Operations[Op][1]>>({ key: "null", notes: [] });
  const [progress, setProgress] = useState<Progress>();
  const cancel = useRef<() => void>();
  useEffect(() => {
    const fields = JSON.parse(key) as Operations[Op][0] | null;
    if (fields === null) {
      setSettled(({ value }) => ({ key, value, notes: [] }));
      return;
    }
    const control = new AbortController();
    const fail = (trouble: Trouble): void => setSettled(({ value }) => ({ key, value, notes: [], trouble }));
    cancel.current = () => {
      control.abort();
      fail(CANCELLED);
    };
    setProgress(undefined);
    lane.call(op, fields, { file: file?.slice(), signal: control.signal, onProgress: setProgress }).then(
      ({ value, notes }) => setSettled({ key, value, notes }),
      (error) => {
        if (!control.signal.aborted) fail(Refusal.from(error).trouble);
      },
    );
    return () => control.abort();
  }, [op, key, file]);
  const { value, notes, trouble } = settled;
  return { value, notes, trouble, isBusy: settled.key !== key, progress, cancel: () => cancel.current?.() };
}
