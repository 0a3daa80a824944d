// The widget for a table of data. A press on a heading sorts it, and cells are made as they are scrolled to.

import { patch } from "./dom.js";

const BATCH = { rows: 60, columns: 24 };
const NEAR_THE_END = 400;

const sortValue = (cell) => (Array.isArray(cell) ? cell[1].props.value : cell);

function compareCells(one, other) {
  if (typeof one === "number" && typeof other === "number") return one - other;
  return String(one).localeCompare(String(other), undefined, { numeric: true });
}

function cellNode(cell) {
  if (typeof cell === "number") return ["td", { key: "cell", class: "dp-numeric" }, String(cell)];
  return ["td", { key: "cell" }, cell];
}

export class DataTable extends HTMLElement {
  made = { ...BATCH };
  sort = undefined; // { column, sign }

  connectedCallback() {
    this.onscroll = () => this.extend();
    this.onclick = (event) => {
      const heading = event.target.closest("th");
      if (heading) this.sortBy(heading.cellIndex);
    };
  }

  draw() {
    if (this.drawn === this.props) return;
    const { headings, rows } = (this.drawn = this.props);
    if (String(headings) !== this.headings) Object.assign(this, { headings: String(headings), sort: undefined });
    const { column, sign } = this.sort ?? {};
    const head = headings.slice(0, this.made.columns).map((heading, place) => {
      const order = place === column && (sign > 0 ? "ascending" : "descending");
      const numeric = typeof rows.at(-1)?.[place] === "number" && "dp-numeric";
      return [
        "th",
        { key: "head", scope: "col", class: numeric, "aria-sort": order },
        ["button", { type: "button" }, heading],
      ];
    });
    const body = this.sorted(rows.map((cells, key) => ({ cells, key })))
      .slice(0, this.made.rows)
      .map(({ cells, key }) => ["tr", { key }, ...cells.slice(0, this.made.columns).map(cellNode)]);
    patch(this, [["table", {}, ["thead", {}, ["tr", {}, ...head]], ["tbody", {}, ...body]]]);
  }

  // Gaps go last, in either direction.
  sorted(rows) {
    if (!this.sort) return rows;
    return rows.sort((...pair) => {
      const [one, other] = pair.map(({ cells }) => sortValue(cells[this.sort.column]));
      return (one === null) - (other === null) || this.sort.sign * compareCells(one, other);
    });
  }

  // Up, then down, then as in the file.
  sortBy(column) {
    const sign = this.sort?.column === column ? this.sort.sign : 0;
    this.sort = sign < 0 ? undefined : { column, sign: sign ? -1 : 1 };
    this.redraw();
  }

  extend() {
    const { rows, columns } = this.made;
    const isLow = this.scrollHeight - this.scrollTop - this.clientHeight < NEAR_THE_END;
    const isFar = this.scrollWidth - this.scrollLeft - this.clientWidth < NEAR_THE_END;
    if (isLow && rows < this.props.rows.length) this.made.rows += BATCH.rows;
    if (isFar && columns < this.props.headings.length) this.made.columns += BATCH.columns;
    if (rows < this.made.rows || columns < this.made.columns) this.redraw();
  }

  // Through the stage, which gives the lists in new cells their values.
  redraw() {
    this.drawn = undefined;
    this.closest("dp-stage").drawWidgets();
  }
}
