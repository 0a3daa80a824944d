// The queue of changes that wait for a reply. A change has the fields of `Change` in ui/stage/protocol.py, and three
// that stay in the browser: `mergeKey`, `preview` (the value to show meanwhile) and `isRemoval`.

export const isMove = (change) => Boolean(change.go || change.start);
export const isForFile = (change) => change.call?.[0] === "file";
export const isForRoom = (change) => change.call?.[0] === "room";
export const isAnswer = (change) => SITE.answerActions.includes(change.call?.[0]);
export const isForLecture = (change) => change.page === "lectures" && !isMove(change);
export const isForScene = (change) => Boolean(change.edits || change.call) && !isForFile(change) && !isForRoom(change);

// Whether the header and the footer may change too.
export const changesPage = (change) => !isForScene(change) || isForLecture(change);

export const withoutMoves = (state) => ({ ...state, changes: state.changes.filter((change) => !isMove(change)) });

// eslint-disable-next-line no-unused-vars
export const toSend = ({ mergeKey, preview, isRemoval, ...change }) => change;

// Returns the queue with one more change. A removal renumbers things, and until it shows, the hand works on the old
// numbers: so removals stay last, the highest index first.
export function enqueue(queue, change) {
  if (queue.some((other) => other.isRemoval && String(other.call) === String(change.call))) return queue;
  const goesAfter = (other) => other.isRemoval && !(change.isRemoval && change.call.at(-1) < other.call.at(-1));
  const place = isForScene(change) ? queue.findLastIndex((other) => !goesAfter(other)) + 1 : queue.length;
  // Changes with the same key replace each other: only a handle's last position matters.
  const replaces = change.mergeKey && queue[place - 1]?.mergeKey === change.mergeKey;
  return [...queue.slice(0, replaces ? place - 1 : place), change, ...queue.slice(place)];
}
