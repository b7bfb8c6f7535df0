// What this device remembers. Private browsing may refuse storage, and then it remembers nothing.

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`shiproom-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`shiproom-${key}`, JSON.stringify(value));
  } catch {
    // The page still has the value until it is closed.
  }
}
