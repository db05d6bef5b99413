// What this browser keeps: its id, its name, and each word under the seal that it was given.
// Chrome may hold a write to `localStorage` in memory for a minute, so this uses IndexedDB.

const STORE = "kept";

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** Resolves once the value is on the disk. @param {string} key @param {string} value */
export async function keep(key, value) {
  await transact("readwrite", (store) => store.put(value, key));
}

/** @param {string} key @returns {Promise<string | null>} */
export async function recall(key) {
  const value = await transact("readonly", (store) => store.get(key));
  // Release 2.0.0 kept the same keys and values in `localStorage`.
  return value ?? localStorage.getItem(key);
}

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} use */
async function transact(mode, use) {
  opening ??= open();
  try {
    const transaction = (await opening).transaction(STORE, mode, { durability: "strict" });
    const request = use(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    opening = null; // Safari may close the database of a page that sleeps.
    throw error;
  }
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
