// What this browser keeps: its id, its name, each word under its seal, and whatever is unsent.
// Chrome may hold a write to `localStorage` in memory for a minute, so this uses IndexedDB.

const STORE = "kept";

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/**
 * Resolves once the value is on the disk, or with "relaxed" once it would outlast this page.
 * @param {string} key @param {string} value @param {IDBTransactionDurability} durability
 */
export async function keep(key, value, durability = "strict") {
  await transact("readwrite", (store) => store.put(value, key), durability);
}

/** @param {string} key */
export async function forget(key) {
  await transact("readwrite", (store) => store.delete(key));
}

/** @param {string} key @returns {Promise<string | null>} */
export async function recall(key) {
  const value = await transact("readonly", (store) => store.get(key));
  // Release 2.0.0 kept the same keys and values in `localStorage`.
  return value ?? localStorage.getItem(key);
}

/** @param {string} prefix @returns {Promise<string[]>} The values whose keys start with it. */
export function recallAll(prefix) {
  const keys = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return transact("readonly", (store) => store.getAll(keys));
}

/**
 * Safari may close the database of a page that sleeps, so a failure gets one more try.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} use
 * @param {IDBTransactionDurability} durability
 */
function transact(mode, use, durability = "relaxed") {
  async function attempt() {
    opening ??= open();
    try {
      const transaction = (await opening).transaction(STORE, mode, { durability });
      const request = use(transaction.objectStore(STORE));
      transaction.commit(); // At once, in case the page is about to go.
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      opening = null;
      throw error;
    }
  }
  return attempt().catch(attempt);
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("jotto", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
