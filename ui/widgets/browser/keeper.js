// Keeps the visitor's own lecture in this browser, so that it outlives a reload or the server.

const STORAGE_KEY = "distance-playground-lecture";
const kept = { session: undefined, lecture: null };

export function keepLecture(session, lecture, restore) {
  // Other tabs follow each edit, so that stops added in several tabs do not overwrite each other.
  window.onstorage = ({ key, newValue }) => key === STORAGE_KEY && newValue && restore(newValue);
  try {
    if (lecture && lecture !== kept.lecture) localStorage.setItem(STORAGE_KEY, lecture);
    const stored = localStorage.getItem(STORAGE_KEY);
    if (stored && session !== kept.session) restore(stored);
  } catch (error) {
    // A browser that forbids storage still gets the rest of the app.
    console.warn(error);
  }
  Object.assign(kept, { session, lecture });
}
