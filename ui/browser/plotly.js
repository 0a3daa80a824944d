// The widget for a Plotly chart. Plotly is 1.4 MB, so it is loaded when the first chart comes into view.

import { BASE } from "./address.js";

let plotlyLoaded;

function runScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

// Where the app's own files are blocked, the backend brings the script.
function loadPlotly(client) {
  const fromBackend = async () => {
    const { text } = await client.ask({ kind: "plotly" });
    await runScript(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  };
  plotlyLoaded ??= runScript(new URL(SITE.plotly, BASE))
    .catch(fromBackend)
    .catch((error) => {
      plotlyLoaded = undefined;
      throw error;
    });
  return plotlyLoaded;
}

// Plotly's own words, by which it looks up others.
const translations = (words) => ({
  "Download plot as a PNG": words.save_chart,
  "Preparing image - this may take a few seconds": words.saving_chart,
  "Image download succeeded": words.chart_saved,
  "Sorry, there was a problem downloading your image!": words.not_saved,
});

export class PlotlyChart extends HTMLElement {
  connectedCallback() {
    this.stage = this.closest("dp-stage");
    this.closest("details")?.addEventListener("toggle", () => this.draw());
    if (this.canvas) return;
    this.canvas = this.appendChild(document.createElement("div"));
    new ResizeObserver(() => this.isConnected && this.draw()).observe(this);
  }

  disconnectedCallback() {
    window.Plotly?.purge(this.canvas);
    this.drawn = undefined;
  }

  async draw() {
    if (this.closest("details:not([open])")) return;
    if (!window.Plotly) {
      this.dataset.note = this.stage.words.loading_chart;
      await loadPlotly(this.stage.client).catch(() => (this.dataset.note = this.stage.words.no_chart));
    }
    if (!window.Plotly || !this.isConnected || !this.clientWidth) return;
    delete this.dataset.note;
    const figure = this.describe();
    if (figure === this.drawn) return;
    const isFirst = !this.drawn;
    this.drawn = figure;
    const drawing = window.Plotly.react(this.canvas, JSON.parse(figure));
    if (isFirst) this.canvas.on("plotly_click", ({ points }) => this.tap(points[0].customdata));
    await drawing;
  }

  // Returns the figure as JSON, with the stage's size, type and colours filled in.
  describe() {
    const { name, traces, layout } = this.props;
    const style = getComputedStyle(this);
    const axis = { automargin: true, zeroline: false, gridcolor: "var(--dp-border)", title: { standoff: 8 } };
    const look = {
      ...{ margin: { l: 8, r: 8, t: 8, b: 8 }, dragmode: false, showlegend: false, hovermode: "closest" },
      ...{ paper_bgcolor: "var(--dp-paper)", plot_bgcolor: "var(--dp-paper)", xaxis: axis, yaxis: axis },
      // A saved picture cannot load the page's font, and labels measured in that font would be cut off.
      font: { family: "sans-serif", size: Math.round(0.78 * parseFloat(style.fontSize)), color: "var(--dp-text)" },
    };
    const figure = {
      data: traces,
      layout: { ...layout, template: { layout: look }, width: this.clientWidth, height: this.clientHeight },
      config: {
        ...{ modeBarButtons: [["toImage"]], displaylogo: false, toImageButtonOptions: { filename: name, scale: 2 } },
        ...{ locale: "reader", locales: { reader: { dictionary: translations(this.stage.words) } } },
      },
    };
    return JSON.stringify(figure).replace(
      /"var\((--dp-[a-z]+)\)"/g,
      (_, name) => `"${style.getPropertyValue(name).trim()}"`,
    );
  }

  tap(value) {
    if (!this.props.tap || value === undefined) return;
    this.stage.edit({ [this.props.tap]: value });
    this.stage.client.endGesture();
  }
}
