// With no connection, a link would swap the score for the browser's error page. So each asks first.

import { root } from "../origin.js";
import { attempt } from "./api.js";
import { guide } from "./guide.js";
import { needsConnection } from "./sheet.js";

const WAYS_OUT = 'a[href]:not([download], [href^="#"]), #table form[action] button';

export async function leaveIfReachable(event) {
  const way = event.target.closest(WAYS_OUT);
  const isKept = way?.pathname === root && "installed" in document.documentElement.dataset;
  if (!way || isKept || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { form, href, textContent: title } = way;
  if (!(await attempt(`/${guide.id}`))) needsConnection(title);
  else if (form) form.submit();
  else location.assign(href);
}
