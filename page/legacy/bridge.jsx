import { useRef, useState } from "preact/hooks";
import { Failure, useTask } from "#controls";
import "./styles/all.css";

export const legacy = (make) =>
  function Legacy({ parts }) {
    const [ref, [error, setError]] = [useRef(null), useState(null)];
    useTask((leaving) => make(parts, leaving).then((it) => leaving.aborted || ref.current.replaceChildren(it), setError));
    return error ? <Failure error={error} /> : <div ref={ref} />;
  };
