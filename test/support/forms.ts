const isBox = (control) => /radio|checkbox/.test(control.getAttribute("type"));

function sentValue(control) {
  if (control.tagName === "TEXTAREA") return control.textContent;
  const source = control.querySelector("option[selected]") ?? control.querySelector("option") ?? control;
  return source.getAttribute("value") ?? "";
}

/**
 * The form that `selector` finds, or finds a part of, as a browser would send it untouched. A button that it finds
 * is the one pressed.
 */
export function formOn(page, selector = 'main form[method="post"]') {
  const [found] = page.all(selector);
  if (!found) throw new Error(`No ${selector} on the page (${page.status}): ${page.text()}`);
  const form = found.closest("form");
  const controls = [...form.querySelectorAll('input[name]:not([type="file"]), select, textarea')].filter(
    (control) => !isBox(control) || control.hasAttribute("checked"),
  );
  const fields = {};
  for (const control of found.matches("button[name]") ? [...controls, found] : controls) {
    const name = control.getAttribute("name");
    fields[name] = name in fields ? [fields[name], sentValue(control)].flat() : sentValue(control);
  }
  return { action: form.getAttribute("action"), fields };
}

/** Opens a page, and gives a way to send its form, any number of times, with some values typed in. */
export async function openForm(user, path, selector = undefined) {
  const { action, fields } = formOn(await user.get(path), selector);
  return { action, fields, send: (typed = {}, sender = user) => sender.post(action, { ...fields, ...typed }) };
}
