// Dragging a lecture's stop by its grip. The other stops make way, and Python hears of it on release.

function carry(row, start, drop) {
  const rows = [...row.parentElement.children];
  const from = rows.indexOf(row);
  const listTop = () => row.parentElement.getBoundingClientRect().top;
  const boxes = rows.map((each) => each.getBoundingClientRect());
  const [firstTop, room] = [listTop(), boxes[from].height + (boxes[1]?.top - boxes[0].bottom || 0)];
  const listening = new AbortController();
  let to = from;
  const move = ({ clientY, pointerId }) => {
    if (pointerId !== start.pointerId) return;
    // The list may scroll under the hand.
    const y = clientY + firstTop - listTop();
    to = boxes.filter((box, index) => index !== from && box.top + box.height / 2 < y).length;
    rows.forEach((each, index) => {
      const shift =
        index === from ? y - start.clientY : room * ((index >= to && index < from) - (index <= to && index > from));
      each.style.translate = `0 ${shift}px`;
    });
    row.scrollIntoView({ block: "nearest" });
  };
  const end = ({ type }) => {
    listening.abort();
    delete row.dataset.carried;
    for (const each of rows) each.style.translate = "";
    if (type === "pointerup" && to !== from) drop(to - from, from);
  };
  row.dataset.carried = "";
  addEventListener("pointermove", move, listening);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, listening);
}

export function wireReordering(stage, drop) {
  stage.addEventListener("pointerdown", (event) => {
    const row = event.target.closest(".dp-grip")?.closest("[data-stop]");
    if (row && !event.button) carry(row, event, drop);
  });
}
