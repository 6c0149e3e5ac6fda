// These run in the page.

/** A browser that is out of room takes the writes, and then aborts them all. */
export function fillStorage() {
  const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
  (window as any).makeRoom = () => Object.defineProperty(IDBObjectStore.prototype, "put", put);
  IDBObjectStore.prototype.put = function (...args) {
    const request = put.value!.apply(this, args);
    if (this.name === "lines") return request;
    Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
    this.transaction.abort();
    return request;
  };
}

/** Gives the page `closeAll`, which closes its connections without a word, and fails them all while `sessionStorage.broken` is set. */
export function watchConnections() {
  const connections = new Set<IDBDatabase>();
  const { transaction } = Object.getOwnPropertyDescriptors(IDBDatabase.prototype);
  (window as any).closeAll = () => connections.forEach((each) => each.close());
  IDBDatabase.prototype.transaction = function (...args) {
    if (sessionStorage.getItem("broken")) throw new DOMException("", "UnknownError");
    connections.add(this);
    return transaction.value!.apply(this, args);
  };
}
