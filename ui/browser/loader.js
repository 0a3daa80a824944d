// The component's whole script. The page has usually loaded the bundle already; if it cannot, Python sends it.

export default async function load(component) {
  const [path, source, news] = component.data;
  const fromPython = () => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  window.playground ??= import(new URL(path, location.href)).catch(() => component.setStateValue("needs_code", true));
  if (source && !window.playground.isFromPython)
    window.playground = Object.assign(fromPython(), { isFromPython: true });
  (await window.playground)?.mount(component, JSON.parse(news));
}
