// On a projector nothing may need scrolling: the picture takes the height that is free, and the type shrinks to fit.

const SMALLEST_SCALE = 0.6;
const RIM = 32;

export class ProjectorFit {
  constructor(stage) {
    this.stage = stage;
    // Only a new width starts the fitting again, because the fitting itself changes the height.
    new ResizeObserver(() => stage.clientWidth === this.width || this.refit()).observe(stage);
    addEventListener("resize", () => this.refit());
  }

  get isNeeded() {
    return this.stage.screen?.presenting && !matchMedia("(max-width: 760px)").matches;
  }

  refit() {
    const { stage } = this;
    this.width = stage.clientWidth;
    this.scale = 1;
    for (const name of ["--fit", "--height"]) stage.style.removeProperty(name);
    const layout = this.isNeeded && stage.querySelector(".dp-layout, .dp-cover");
    if (layout)
      stage.style.setProperty("--height", `${innerHeight - stage.offsetHeight + layout.offsetHeight - RIM}px`);
    this.shrink();
    for (const plane of stage.querySelectorAll("dp-plane")) plane.measure();
  }

  // The type never grows here, so it cannot pulse during a drag.
  shrink() {
    if (!this.isNeeded) return;
    const parts = [...this.stage.querySelectorAll(".dp-picture, .dp-side, .dp-scroll")];
    const overflows = (part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2;
    while (this.scale > SMALLEST_SCALE && parts.some(overflows))
      this.stage.style.setProperty("--fit", (this.scale -= 0.04));
  }
}
