// The whole script of a stage: it travels with every reply, so the work is in the library.

export default async function mount(component) {
  await customElements.whenDefined("dp-stage");
  const { parentElement } = component;
  const stage =
    parentElement.querySelector("dp-stage") ?? parentElement.appendChild(document.createElement("dp-stage"));
  stage.show(component);
}
