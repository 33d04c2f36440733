import type { FromWorker, Reply, Request, Runtime } from "./protocol";

export const root = new URL(document.body.dataset.root ?? "./", location.href);

export function element<T extends HTMLElement = HTMLElement>(selector: string): T {
  return document.querySelector(selector) as T;
}

/** The page's end of the worker. */
export class Python {
  private worker: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting?: (reply: Reply) => void;

  /** `progress` gets the share downloaded, from 0 to 1. */
  constructor(progress: (share: number) => void, failed: (reason: string) => void) {
    const runtime: Runtime = JSON.parse(document.body.dataset.runtime ?? "");
    for (const name of ["worker", "pyodide", "stdlib", "payload"] as const) {
      runtime[name] = new URL(runtime[name], root).href;
    }
    this.worker = new Worker(runtime.worker, { type: "module" });
    this.worker.onerror = (event) => failed(event.message ?? "");
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("fetched" in data) progress(Math.min(1, data.fetched / runtime.bytes));
      else if ("reply" in data) this.waiting?.(JSON.parse(data.reply));
      else failed(data.failure);
    };
    this.worker.postMessage(runtime);
  }

  /** One at a time: `request` is not called until the reply before it has been used. */
  ask(request: () => Request, use: (reply: Reply) => void): void {
    const exchange = () =>
      new Promise<Reply>((resolve) => {
        this.waiting = resolve;
        this.worker.postMessage(JSON.stringify(request()));
      });
    this.queue = this.queue.then(exchange).then(use).catch(console.error);
  }
}
