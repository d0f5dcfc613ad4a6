export type WorkerEvent = Event & {
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
  request: Request;
  data: string[];
};

/** What the service workers use of their scope, whose own types can't be checked together with a page's. */
export type Worker = {
  skipWaiting(): void;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
